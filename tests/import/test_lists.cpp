#include "card_search.h"
#include "properties.h"
#include "read_list.h"
#include "read_target.h"
#include "support.h"

using namespace faro;
using namespace faro::test;

namespace {

QString notesOf(const QString& list)
{
    QStringList notes;
    for (const Message& note : ui::readList({list}).notes)
        notes << QString::fromStdString(note.text());
    return notes.join(' ');
}

} // namespace

class TestLists : public Test {
    Q_OBJECT

private Q_SLOTS:
    void reads_data()
    {
        QTest::addColumn<QString>("deck");
        const auto row = [](const char* list, const char* deck) { QTest::newRow(list) << deck; };
        row("10H th 10♥ ♥10 10♡ 10♥️ 🂺 Ten Of Hearts, joker.",
            "10H 10H 10H 10H 10H 10H 10H 10H JOKER");
        row("9dQsTc", "9D QS 10C");
        row("🃑🃝🃞🃏", "AC QC KC JOKER");
        row("['as', 'Q ♦']", "AS QD");
        row("J♠-K♠ 3d..ad", "JS QS KS 3D 2D AD");
        row("2. Two of clubs\n1. Ace of clubs", "AC 2C");
        row("Stack 2\r\n\r\n1 - 4H   3 - 6S\r\n2 - 5D   4 - 7C\r\n", "4H 5D 6S 7C");
        row("card,place\nKH,2\nAS,1\n", "AS KH");
        row("sep=;\nMy stack;\n;\nplace;card\n2;KH\n1;AS", "AS KH");
        row("2)QH 1)3S", "3S QH");
        row("9\r\n8D\r\n4\r\nAH\r\nBackDesign=Red one\r\n", "8D AH");
        row("(0 5 5 -2 007 1.50)", "0 5 5 -2 007 1.50");
        row("1..3, 9 .. 7", "1 2 3 9 8 7");
        row("3-6", "3 4 5 6");
        row("1..3, FREE, 4-5", "1 2 3 FREE 4-5");
        row("100,200,300", "100 200 300");
        row("1,2,3\n4,5,6", "1 2 3 4 5 6");
        row("Lucky numbers\n[4, 8, 15]", "4 8 15");
        row("Mary Jo\n\n O'Neil ,,\n\"Smith, Al\"\n", R"("Mary Jo" O'Neil "Smith, Al")");
        row("a b; c, d", R"("a b" "c, d")");
        row("a b, \"c; d\", <i>", R"("a b" "c; d" <i>)");
        row(R"(Asad Adas "Jo ""J""")", R"(Asad Adas "Jo ""J""")");
        row("(a) (b)", R"((a) (b))");
        row("Stack:\n2S 3S", "2S 3S");
        row("Aronson\nJS KC", "JS KC");
        row("Student\nAnn\nBo", "Ann Bo");
        row("Class of 2026\n\nName\nAnn\nBo", "Ann Bo");
        row("First\nSecond\nThird", "First Second Third");
        row("FREE\n1\n2\n3\n4\nWild card", R"(FREE 1 2 3 4 "Wild card")");
        row("2\nKH\n1\nAS\n", "KH AS");
        row("card value\nAS 2\nKH 1", "AS KH");
        row("1,2,3\n4,FREE,6", "1 2 3 4 FREE 6");
        row("card, dice, coin", "card dice coin");
    }

    void reads()
    {
        QTEST(QString::fromStdString(formatList(listed(QTest::currentDataTag()))), "deck");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("error");
        const auto row = [](const char* list, const char* error) { QTest::newRow(list) << error; };
        row("AS 2S\n3♠ 4X 5S", "Line 2, column 4: “4X” is not a playing card");
        row("AS 2S 3 4S", "column 7: “3”");
        row("AS 2S КH", "column 7: “КH” has the Cyrillic letter “К” (U+041A)");
        row("1OH AS", "column 2");
        row("🂡🂬🂭", "column 2: This is a Knight");
        row("6cTc9x2d", "column 5");
        row("AS-KH", "one suit");
        row("1 AS 2 2S 4 3S", "3 is missing");
        row("1 AS 1 2S", "1 is used twice");
        row("1 AS 2 2S 3S", "“3S” has no number");
        row("AX\n2S\n3S", "Line 1, column 1");
        row("Ace of clubz\n2S\n3S", "Line 1, column 1");
        row("1. Aec of clubs\n2. 2S\n3. 3S", "Line 1, column 4");
        row("1,000 2,000", "Write “1000” or “1, 000”");
        row("1,5; 2,5", "Write “1.5” or “1, 5”");
        row("1, 2, ..., 52", "write “1..52”");
        row("1 to 75", "write “1..75”");
        row("x y\n7 10\n5 20", "Which column");
        row("[[1, 2], [3]]", "list of lists");
        row("((a b) (c d))", "list of lists");
        row("[1, 2]\n[3, 4]", "list of lists");
        row("AS goes on top\n2S\n3S", "a title, or an item");
        row("XYZ\n2S\n3S", "Is “XYZ” a title");
        row("FREE\n1\n2\n3", "Is “FREE” a title");
        row("Full name\nAnn\nBo", "Is “Full name” a title");
        row("4\n8\n15\nSum", "Line 4: “Sum” is unlike");
        row("1..1000001", "1,000,000");
        row("a\vb\nc", "control");
        row("AS", "at least 2");
        row(" \n", "at least 2");
    }

    void refuses()
    {
        QFETCH(QString, error);
        VERIFY_CONTAINS(refusalOf([] { listed(QTest::currentDataTag()); }), error);
    }

    void notes()
    {
        VERIFY_CONTAINS(notesOf("My stack\nAS KH"), "Skipped the title “My stack”");
        VERIFY_CONTAINS(notesOf("AS..KS AH..KH AD..KD AC..QC AS"), "repeated: AS; missing: KC");
        VERIFY_CONTAINS(notesOf("10\n1I\n12"), "“1I” is not a number");
        VERIFY_CONTAINS(notesOf("Ana Bo Cy"), "3 labels, from “Ana” to “Cy”");
        VERIFY_CONTAINS(notesOf("Bo, Al Ng, Bo, Al Ng, Bo"), "repeated: “Bo” “Al Ng”.");
        QCOMPARE(notesOf("1..4, 4"), "");
        QCOMPARE(notesOf("AS joker joker"), "");
    }

    void theUserSettlesADoubtfulTitle()
    {
        const auto read = [](const QString& list, bool hasHeader) {
            return formatList(ui::deckOf(ui::readList({list}, {.hasHeader = hasHeader})));
        };
        QCOMPARE(read("FREE\n1\n2", true), "1 2");
        QCOMPARE(read("FREE\n1\n2", false), "FREE 1 2");
        QCOMPARE(read("Dancers\nAnn\nBo", true), "Ann Bo");
        QCOMPARE(read("Name\nAnn\nBo", false), "Name Ann Bo");
        QCOMPARE(read("2026\n7\n8", true), "7 8");
    }

    void aListPastTheLimitIsRefused()
    {
        for (const char* item : {"AS ", "7 ", "Ann\n", "Ann, ", "AS", "1 - ace of spades\n"})
            VERIFY_CONTAINS(refusalOf([item] { listed(QString(item).repeated(1'000'001)); }),
                            "1,000,000");
    }

    void aTargetIsReadAsAnyListIs()
    {
        const auto target = [](const Deck& deck, const QString& list) {
            QStringList labels;
            for (const std::string& label : ui::readTarget(deck, {list}))
                labels << QString::fromStdString(label);
            return labels.join('|');
        };
        QCOMPARE(target(listed("AS..KS"), "My hand:\n?? ace of spades, 2s-3s"), "||AS|2S|3S");
        QCOMPARE(target(listed("AS..KS"), "place,card\n2,KS\n1,?"), "|KS");
        QCOMPARE(target(Deck(9), "? 4..6"), "|4|5|6");
        QCOMPARE(target(Deck(9), "9"), "9");
        QCOMPARE(target(labelled("Émile, Zoë Ng, as"), "name\n?\némile\nZOË NG"), "|Émile|Zoë Ng");
        QCOMPARE(target(labelled("as kh 4x"), "4x kh as"), "4x|kh|as");
        VERIFY_CONTAINS(refusalOf([&] { target(Deck(4), "1 5"); }), "no card “5”");
        QCOMPARE(ui::findCard(labelled("Bo Émile"), u"émile"), 1U);
    }

    void labelsInterpretNothing()
    {
        QCOMPARE(formatList(labelled("as 1..3 th")), "as 1..3 th");
        QCOMPARE(labelled(QString(200, u'é') + "\nb").size(), 2U);
        VERIFY_CONTAINS(refusalOf([] { labelled("b\n" + QString(201, 'a')); }),
                        "Line 2, column 1: The label");
    }

    void printingThenParsingGivesTheSameList()
    {
        const std::vector<std::string> parts{"a",  "7", "AS", " ",      ",", ";", "\t",
                                             "\"", "'", "(",  ")",      "[", "]", "é",
                                             "“",  "”", "..", "\u00A0", "，"};
        for (int lap = 0; lap < 20; ++lap) {
            QVERIFY(rc::check([&] {
                std::vector<std::string> labels(anyFrom<std::size_t>(2, 4));
                for (std::string& label : labels) {
                    for (int left = anyFrom(1, 4 + lap % 3); left > 0; --left)
                        label += parts[(anyFrom<std::size_t>(0, 99) + static_cast<std::size_t>(lap))
                                       % parts.size()];
                    RC_PRE(refusalOf([&] { checkLabel(label); }) == "(accepted)");
                }
                const Deck deck(labels);
                RC_ASSERT(labelled(QString::fromStdString(ui::formatColumn(deck))) == deck);
                RC_LOG() << formatList(deck);
                RC_ASSERT(labelled(QString::fromStdString(formatList(deck))) == deck);
            }));
        }
        QVERIFY(rc::check([] {
            std::vector<PlayingCard> cards(anyFrom<std::size_t>(2, 60));
            std::ranges::generate(cards, [] {
                return anyFrom(0, 20) == 0
                           ? joker
                           : PlayingCard{anyFrom(1, 13), static_cast<Suit>(anyFrom(0, 3))};
            });
            RC_ASSERT(listed(QString::fromStdString(formatList(Deck(cards)))) == Deck(cards));
        }));
    }
};

FARO_TEST(TestLists)
#include "test_lists.moc"
