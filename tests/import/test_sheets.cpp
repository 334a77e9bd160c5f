#include "read_list.h"
#include "support.h"
#include "text_decoding.h"

#include <QStringEncoder>

using namespace faro;
using namespace faro::test;

namespace {

QString listIn(const QString& name, const QByteArray& bytes, const ui::Choices& choices = {})
{
    return QString::fromStdString(formatList(ui::deckOf(ui::readList({bytes, name}, choices))));
}

/// Lists in their wrappings, tables and JSON. Each row is named by its file.
class TestSheets : public Test {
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
        row("objects.json",
            R"([{"pos":3,"card":"2S"},{"pos":1,"card":"7H"},{"pos":2,"card":"KC"}])");
        row("nested.json",
            R"({"format":"x","my":{"cards":[{"value":7,"suit":"H"},{"value":13,"suit":"clubs"},{"value":2,"suit":"♠"}]}})");
        row("id.json", R"([{"id":3,"card":"7H"},{"id":1,"card":"KC"},{"id":2,"card":"2S"}])");
        row("values.csv", "7H,2\nKC,3\n2S,1");
        row("values on stdin", "7H,2\nKC,3\n2S,1");
        row("index.csv", ",card\n2,2S\n0,7H\n1,KC");
        row("face.csv", "suit,face,value\nhearts,seven,7\nclubs,king,13\nspades,two,2");
        row("seats.csv", "Seat,Name\n4C,Eve\n2D,Flo\n3C,Gus", "Eve Flo Gus");
        row("gap.csv", "#,Name\n9,Eve\n1,Flo\n4,Gus", "Eve Flo Gus");
        row("spare.csv", "No.;Name\n2;Flo\n1;Eve\n3;\n4;\n;\n", "Eve Flo");
        row("facts.csv", "Teacher,Ms Roy\n\nName,Town\nEve,Ely\nFlo,Rye", "Eve Flo");
        row("title.csv", "Class list,\n1,Eve\n2,Flo", "Eve Flo");
        row("break.csv", "name,age\n\"Eve\r\nNg\",9\nFlo \"F\" Orr,8",
            R"("Eve Ng" "Flo ""F"" Orr")");
        row("one.md", "Some prose.\n\n| Who |\n|---|\n| Eve |\n| Flo |", "Eve Flo");
        row("padded.csv", ",Eve,,\n,Flo,,\n,,,\n", "Eve Flo");
        row("notes.csv",
            "My stack;;\r\n;;\r\nNo;Card;Peg\r\n2;KC;\"king, cub\"\r\n1;7H;cow\r\n3;2S;sun\r\n");
        row("pasted.txt", "1,7H,cow\n2,KC,cub\n3,2S,sun");
        row("ranks.tsv", "Rank\tSuit\n7\tHearts\nKing\tClubs\n2\tSpades");
        row("bare ranks.tsv", "1\t7\tHeart\n2\tK\tClub\n3\t2\tSpade");
        row("table.md", "| # | Card |\n|--:|:--|\n| 1 | 7♥ |\n| 2 | K♣ |\n| 3 | 2♠ |");
        row("class.csv", "Name,Seat\nBo,2\n\"Lee, Ann\",1\nCy,3", R"(Bo "Lee, Ann" Cy)");
        row("wrapped.txt", "7H,KC\n2S\n");
        row("two pairs.tsv", "1\t7H\t3\t2S\n2\tKC\t4\t3S", "7H KC 2S 3S");
        row("deck.svf", "2\r\n7H\r\n3\r\nKC\r\n1\r\n2S\r\n");
        row("runs on.txt", "Ann, Bo,\nCy, Di", "Ann Bo Cy Di");
        row("surnames.txt", "Lee, Ann\nFox, Bo", R"("Lee, Ann" "Fox, Bo")");
        row("bars.csv", "name|age\n\"Eve|Ng\"|9\n\"Flo\"|8", "Eve|Ng Flo");
        row("bar first.csv", "sep=|\nage|name\n|Eve\n8|Flo", "Eve Flo");
        row("quotes.md", "| name |\n|-|\n| \"Big\" Al |\n| Flo |", R"("""Big"" Al" Flo)");
        row("dashes in a cell.csv", "name,age\n\"Eve\n--\nNg\",9\nFlo,8", R"("Eve -- Ng" Flo)");
        row("one semicolon.txt", "Eve\nFlo;\nGus\nHal", R"(Eve "Flo;" Gus Hal)");
        row("all semicolons.txt", "Eve;\nFlo;\nGus", "Eve Flo Gus");
        row("wide commas.txt", "王 芳，李娜、张伟", R"("王 芳" 李娜 张伟)");
        row("numbered.txt", "1. Eve Ng\n2) Flo\n4.Gus", R"("Eve Ng" Flo Gus)");
        row("clubs.txt", "1. FC Köln\n1. FC Union", R"("1. FC Köln" "1. FC Union")");
        row("one mark missing.csv", "name,a,b\nEve,1,1\nFlo,5,5\nGus,7,", "Eve Flo Gus");
        row("marks missing.csv", "name,a,b\nEve,1,1\nFlo,,\nGus,7,7\nHal,,", "Eve Flo Gus Hal");
        row("spare at the end.csv", "no,name,age\n1,Eve,9\n2,Flo,8\n3,,", "Eve Flo");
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
        row("hole.csv", "no,name,age\n1,Ann,9\n2,,8\n3,Cy,9", "Line 3: Column “name” is empty");
        row("private.csv", "Child,Tel\nEve,555-0199\nFlo,555-0198", "Which column");
        row("private on stdin", "Eve, 555-0199\nFlo, 555-0198", "Which column");
        row("ragged on stdin", "Eve\nFlo\nGus\nHal,555-0198", "Which column");
        row("grid.tsv", "7H\tKC\n2S\t3S", "Which column");
        row("bare header.csv", "no,name", "no rows");
        row("bare headings.csv", "Given,Surname", "no rows");
        row("no names.csv", "login,name\nev,\nfl,", "Column “name” is empty. Which column");
        row("letter.csv", "place,card\n1,7H\nZ,KC\n3,2S",
            "Line 3: The other rows have a number where this one has “Z”");
        row("pairs.json", R"([[1,"KC"],[0,"7H"]])", "list of lists");
        row("quote.csv", "name,age\n\"Eve,9\nFlo,8", "Line 2: A quotation mark is never closed");
        row("stray.csv", "name,age\n\"Eve\" Ng,9\n\"Flo\",8",
            "Line 2: A quotation mark is out of place");
        row("two orders.csv", "no,place,card\n1,2,7H\n2,1,KC", "their orders differ");
        row("latin.txt", "Eve\nRen\xE9\n", "Line 2: The text is not UTF-8");
        row("book.csv", "PK\3\4abc", "workbook");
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
        VERIFY_CONTAINS(refusalOf([&] { listIn(QTest::currentDataTag(), bytes); }), reason);
    }

    void theUserChoosesWhereNothingElseDoes()
    {
        const QByteArray people = "Who,Where\nAnn,Ely\nBo,Rye\n";
        VERIFY_CONTAINS(refusalOf([&] { listIn("a.csv", people); }), "1 “Who”, 2 “Where”");
        QCOMPARE(listIn("a.csv", people, {.columns = {"where"}}), "Ely Rye");
        VERIFY_CONTAINS(refusalOf([&] { listIn("a.csv", people, {.columns = {"1"}}); }),
                        "“Who” a header");
        QCOMPARE(listIn("a.csv", people, {.columns = {"1"}, .hasHeader = true}), "Ann Bo");
        QCOMPARE(listIn("a.csv", people, {.columns = {"1"}, .hasHeader = false}), "Who Ann Bo");
        QCOMPARE(listIn("a.csv", "7H,KC\n2S,3S", {.columns = {"all"}}), "7H KC 2S 3S");
        QCOMPARE(listIn("a.csv", "a,b\nH,7\nC,K", {.columns = {"b", "a"}}), "7H KC");
        QCOMPARE(listIn("a.txt", "Who\nAnn\nBo", {.columns = {"who"}}), "Ann Bo");
        QCOMPARE(listIn("a.json",
                        R"({"a":["x","y"],"b":[{"f":"Eve","l":"Ng"},{"f":"Flo","l":"Orr"}]})",
                        {.columns = {"b", "l"}}),
                 "Ng Orr");
        VERIFY_CONTAINS(refusalOf([&] { listIn("a.csv", people, {.columns = {"3"}}); }),
                        "There is no column “3”");
    }

    void asksAboutAnEndThatIsUnlikeTheRest_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("doubt");
        QTest::addColumn<QString>("everything");
        const auto row = [](const char* name, const char* bytes, const char* doubt,
                            const char* everything) {
            QTest::newRow(name) << QByteArray(bytes) << doubt << everything;
        };
        row("mean.csv", "name,age\nEve,9\nFlo,7\nMEAN,8", "Line 4: “MEAN”", "Eve Flo MEAN");
        row("count.csv", "no,name\n1,Eve\n2,Flo\nTotal:,2", "Line 4: “2”", "Eve Flo 2");
        row("marks.csv", "name,id,set,test\nOut of,,,20\nEve,7,A,9\nFlo,4,B,7", "Line 2: “Out of”",
            R"("Out of" Eve Flo)");
        row("tall.csv", "name,note\r\nEve,a\r\nFlo,\"b\r\nc\"\r\nSum,2", "Line 5: “Sum”",
            "Eve Flo Sum");
        row("sum.md", "Marks\n\n| Who |\n|---|\n| Eve |\n| Flo |\n| Sum |", "Line 7: “Sum”",
            "Eve Flo Sum");
        row("ruled.txt", "Choir\n-----\nEve\nFlo", "Line 2: “-----”", "Choir ----- Eve Flo");
        row("numbered.txt", "\nChoir\n\n1. Eve\n2. Flo\n\nBye", "Line 2: “Choir”",
            "Choir Eve Flo Bye");
        row("form.txt", "1. Eve\n2. Flo\n3.", "Line 3: “3.”", "Eve Flo 3.");
        row("fenced.txt", "```\nEve\n\"Flo\"\nTotal: 2\n```", "Line 4: “Total: 2”",
            R"(Eve Flo "Total: 2")");
    }

    void asksAboutAnEndThatIsUnlikeTheRest()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, doubt);
        const QString name = QTest::currentDataTag();
        try {
            QFAIL(qPrintable(listIn(name, bytes)));
        } catch (const ui::LinesQuestion& question) {
            VERIFY_CONTAINS(QString(question.what()), doubt);
            QCOMPARE(listIn(name, bytes, {.lines = question.likely}), "Eve Flo");
            QTEST(listIn(name, bytes, {.lines = question.all}), "everything");
        }
    }

    void onlyTheChosenLinesAreItems()
    {
        const auto read = [](const QByteArray& bytes, std::size_t first, std::size_t last) {
            return listIn("a.txt", bytes, {.lines = ui::LineRange{first, last}});
        };
        QCOMPARE(read("Mine\n====\n7H KC\n2S\nby me", 3, 4), "7H KC 2S");
        QCOMPARE(read("Name\nEve\nFlo", 1, 99), "Name Eve Flo");
        QCOMPARE(read("place,card\n2,KC\n1,7H\n\"unclosed", 2, 3), "7H KC");
        QCOMPARE(read("name,age\nEve,9\n\ntown,name\nEly,Flo\nRye,Gus", 5, 6), "Flo Gus");
        QCOMPARE(read("name,role\nEve,Student\nFlo,Student\nGus,Student", 3, 4), "Flo Gus");
        VERIFY_CONTAINS(refusalOf([&] { read("Eve\nFlo", 3, 4); }), "hold nothing");
        VERIFY_CONTAINS(refusalOf([&] { read("[\"Eve\",\n\"Flo\"]", 1, 2); }), "JSON");
    }

    void oneLineIsNoListIfItIsSaidToBeAHeader()
    {
        VERIFY_CONTAINS(refusalOf([] { listIn("a.csv", "Who,Where", {.hasHeader = true}); }),
                        "no rows");
        VERIFY_CONTAINS(refusalOf([] { listIn("a.csv", "Who,Where", {.columns = {"When"}}); }),
                        "There is no column “When”");
    }

    void aMarkOrTheUserNamesTheEncoding()
    {
        const QString names = "Łucja\r\nЖеня\r\n";
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            QCOMPARE(
                listIn("a.txt", QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(names)),
                "Łucja Женя");
        const QByteArray unmarked = QStringEncoder(QStringEncoder::Utf16LE)(names);
        QVERIFY_THROWS_EXCEPTION(ui::Question, listIn("a.txt", unmarked));
        QCOMPARE(listIn("a.txt", unmarked, {.encoding = "UTF-16LE"}), "Łucja Женя");
        QVERIFY_THROWS_EXCEPTION(ui::Question,
                                 listIn("a.txt", unmarked.chopped(1), {.encoding = "UTF-16LE"}));
        QCOMPARE(listIn("a.txt", "Ren\xE9\nBo", {.encoding = "latin1"}), "René Bo");
        VERIFY_CONTAINS(refusalOf([] { listIn("a.txt", "a b", {.encoding = "klingon"}); }),
                        "“klingon” is not");
        if (!ui::isKnownEncoding("windows-1251"))
            QSKIP("This Qt was built without ICU.");
        QCOMPARE(listIn("a.txt", "\xC6\xE5\xED\xFF\n\xDF\xED", {.encoding = "windows-1251"}),
                 "Женя Ян");
        VERIFY_CONTAINS(refusalOf([] { listIn("a.txt", "a\nb\n\x82", {.encoding = "Shift_JIS"}); }),
                        "Line 3");
    }
};

} // namespace

FARO_TEST(TestSheets)
#include "test_sheets.moc"
