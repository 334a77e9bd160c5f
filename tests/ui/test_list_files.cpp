#include "deck_file.h"
#include "support.h"

using namespace faro;
using namespace faro::test;

namespace {

ListReading readingOf(const QString& name, const QByteArray& bytes, const ColumnChoice& choice = {})
{
    return ui::readList(std::get<ui::ListText>(ui::decodeDeckFile(name, bytes)), choice);
}

QString listIn(const QString& name, const QByteArray& bytes, const ColumnChoice& choice = {})
{
    return QString::fromStdString(formatList(readingOf(name, bytes, choice).deck));
}

/// Lists in their wrappings, tables and JSON. Each row is named by its file.
class TestListFiles : public Test {
    Q_OBJECT

private Q_SLOTS:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("deck");
        const auto row = [](const char* name, const char* bytes, const char* deck = "7H KC 2S") {
            QTest::newRow(name) << QByteArray(bytes) << deck;
        };
        row("fence.md", "```python\nstack = ['7h', 'kc',\n  '2s']\n```\n");
        row("constant.js", "const stack = [\n  \"7H\", // top\n  \"KC\", \"2S\",\n];\n");
        row("comments.txt", "// my stack\n7h # the top\n# the rest\nkc\n2s");
        row("hashes.txt", "#2 KC\n#1 7H\n#3 2S");
        row("hashtags.txt", "#one\n#two", "#one #two");
        row("joined.txt", "SevenOfHearts\nKING_OF_CLUBS\ntwo-spades");
        row("escapes.json", R"(["7\u2665", "K\u2663", "2\u2660"])");
        row("names.json", "[\n \"Ann Lee\",\n \"Bo\"\n]", R"("Ann Lee" Bo)");
        row("objects.json", R"([{"at":3,"face":"2S"},{"at":1,"face":"7H"},{"at":2,"face":"KC"}])");
        row("nested.json",
            R"({"format":"x","my":{"cards":[{"value":7,"suit":"H"},{"value":13,"suit":"clubs"},{"value":2,"suit":"♠"}]}})");
        row("pairs.json", R"([[1,"KC"],[0,"7H"],[2,"2S"]])");
        row("notes.csv",
            "My stack;;\r\n;;\r\nNo;Card;Peg\r\n2;KC;\"king, cub\"\r\n1;7H;cow\r\n3;2S;sun\r\n");
        row("pasted.txt", "1,7H,cow\n2,KC,cub\n3,2S,sun");
        row("ranks.tsv", "Rank\tSuit\n7\tHearts\nKing\tClubs\n2\tSpades");
        row("table.md", "| # | Card |\n|--:|:--|\n| 1 | 7♥ |\n| 2 | K♣ |\n| 3 | 2♠ |");
        row("class.csv", "Name,Seat\nBo,2\n\"Lee, Ann\",1\nCy,3", R"("Lee, Ann" Bo Cy)");
        row("grid.tsv", "7H\tKC\n2S\t3S", "7H KC 2S 3S");
        row("short grid.csv", "7H,KC\n2S\n");
        row("two pairs.tsv", "1\t7H\t3\t2S\n2\tKC\t4\t3S", "7H KC 2S 3S");
        row("numbers.tsv", "1\t3\n2\t4", "1 3 2 4");
        row("deck.svf", "2\r\n7H\r\n3\r\nKC\r\n1\r\n2S\r\n");
        row("runs on.txt", "Ann, Bo,\nCy, Di", "Ann Bo Cy Di");
        row("surnames.txt", "Lee, Ann\nFox, Bo", R"("Lee, Ann" "Fox, Bo")");
        row("ranks.txt", "Ace\n2\n3", "Ace 2 3");
        row("free.txt", "FREE\n1\n2\n3\nWILD", "FREE 1 2 3 WILD");
    }

    void reads()
    {
        QFETCH(QByteArray, bytes);
        QTEST(listIn(QTest::currentDataTag(), bytes), "deck");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const char* bytes, const char* reason) {
            QTest::newRow(name) << QByteArray(bytes) << reason;
        };
        row("first row.csv", "no,card\n1,Rex\n2,KC\n3,2S", "Line 2: “Rex” is not a playing card");
        row("slip.csv", "7X,cow\nKC,cub\n2S,sun", "Line 1: “7X”");
        row("gap.csv", "1,7H,a\n2,KC,b\n3,2S,c\n9,3S,d",
            "Line 4: The numbers have a gap: 4 is missing");
        row("hole.csv", "no,name\n1,Ann\n2,\n3,Cy", "Line 3: Column “name” is empty");
        row("item.json", R"(["7H", "KC", "2X"])", "Item 3: “2X”");
        row("comma.json", "[{\"card\":\"7H\"},\n{\"card\":\"KC\"},]",
            "Line 2: This looks like JSON");
        row("two.json", R"({"a":["7H","KC"],"b":["2S"]})", "several arrays: “a”, “b”");
        row("people.json", R"([{"f":"Ann","l":"Lee"},{"f":"Bo","l":"Fox"}])", "1 “f”, 2 “l”");
        row("slashes.txt", "7/K/2", "“7/K/2” is a single item");
        row("look-alike.txt", "7h2сKs", "Cyrillic letter “с”");
        row("moves.svs", "InFaro\nOutFaro", "StackView session");
    }

    void refuses()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reason);
        VERIFY_CONTAINS(refusalOf([&] { readingOf(QTest::currentDataTag(), bytes); }), reason);
    }

    void theUserChoosesWhereNothingElseDoes()
    {
        const QByteArray people = "Given,Family\nAnn,Lee\nBo,Fox\n";
        QCOMPARE(listIn("a.csv", people), R"("Given,Family" "Ann,Lee" "Bo,Fox")");
        VERIFY_CONTAINS(QString::fromStdString(readingOf("a.csv", people).notes.back().text()),
                        "1 “Given”, 2 “Family”. Choose one, with --column");
        QCOMPARE(listIn("a.csv", people, {"family"}), "Lee Fox");
        QCOMPARE(listIn("a.csv", people, {"1"}), "Given Ann Bo");
        QCOMPARE(listIn("a.csv", people, {"1", true}), "Ann Bo");
        QCOMPARE(listIn("a.txt", "Name\nAnn\nBo", {"name"}), "Ann Bo");
        VERIFY_CONTAINS(refusalOf([&] { readingOf("a.csv", people, {"3"}); }),
                        "There is no column “3”");
    }
};

} // namespace

QTEST_GUILESS_MAIN(TestListFiles)
#include "test_list_files.moc"
