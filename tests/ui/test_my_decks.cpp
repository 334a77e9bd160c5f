#include "faro_file.h"
#include "files.h"
#include "full_disk.h"
#include "window_driver.h"

#include <QComboBox>
#include <QPlainTextEdit>

#include <optional>

using namespace faro;
using namespace faro::test;

namespace {

QString decksOf(const ui::MyDecks& decks)
{
    QStringList all;
    for (const NamedDeck& named : *decks.all())
        all << QString::fromStdString(named.name + ": " + formatList(named.deck));
    return all.join(" | ");
}

void appendToList(const QString& text)
{
    auto& editor = find<QPlainTextEdit>("List");
    QTest::keyClick(&editor, Qt::Key_End, Qt::ControlModifier);
    QTest::keyClicks(&editor, text);
}

void finishDialog(const QString& button)
{
    click(button);
    AWAIT(!QApplication::activeModalWidget());
}

} // namespace

class TestMyDecks : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void aNewListNeverReplacesAnOldOne()
    {
        std::optional<Driver> faro(std::in_place);
        faro->pasteList("Ann, Bo, Cy");
        pick("Cards", "New deck of my own");
        appendToList("Di, Ed");
        fill("Name", "my DECK");
        click("Use These Cards");
        AWAIT(visibleText().contains("You already have a deck called"));
        fill("Name", "Choir");
        finishDialog("Use These Cards");
        faro->pasteList("Ann, Bo, Cy");
        faro->choose("New");
        QVERIFY(!isAsking());

        faro.emplace();
        QCOMPARE(decksOf(faro->session.myDecks()), "Choir: Di Ed | My deck: Ann Bo Cy");
        pick("Cards", "Choir");
        QCOMPARE(Driver::order(), "Di Ed");
    }

    void anEditChangesADeckInPlaceAndKeepsItsCharacters()
    {
        Driver faro;
        const Deck odd(
            std::vector<std::string>{"Ann\u00A0Lee", "\u2009Bo\u3000", "C\u2028y\u2029", "D  i"});
        faro.session.myDecks().keep({"Class", odd});
        pick("Cards", "Class");
        enter("Deck size", "2");
        pick("Cards", "My decks");
        appendToList("Ed Wu");
        fill("Name", "Class 4");
        finishDialog("Save and Use");
        QCOMPARE(decksOf(faro.session.myDecks()).toStdString(),
                 "Class 4: " + formatList(odd) + " \"Ed Wu\"");
        QCOMPARE(find<QComboBox>("Cards").currentText(), "Class 4");
    }

    void deleteAsksFirst()
    {
        Driver faro;
        faro.pasteList("Ann, Bo");
        faro.choose("My Decks");
        click("Delete");
        click("Cancel");
        QCOMPARE(decksOf(faro.session.myDecks()), "My deck: Ann Bo");
        click("Delete");
        click("Delete");
        QCOMPARE(decksOf(ui::MyDecks()), "");
        QVERIFY(faro.window.isWindowModified());
    }

    void aListFromAFileIsOnlyInTheDocumentWhichRemembersTheWhole()
    {
        std::optional<Driver> faro(std::in_place);
        faro->window.files().open(scratchFile("class.txt", "Ann\nBo\nCy\nDi\n"));
        finishDialog("Use These Cards");
        enter("Deck size", "2");
        QVERIFY(!faro->keptWork.flushDocument());
        faro.emplace();
        QCOMPARE(decksOf(faro->session.myDecks()), "");
        faro->choose("Save");
        chooseFile(scratchPath("two.faro"));
        QVERIFY(contentsOf(scratchPath("two.faro")).contains("Bo")
                && !contentsOf(scratchPath("two.faro")).contains("Cy"));
        enter("Deck size", "4");
        QCOMPARE(Driver::order(), "Ann Bo Cy Di");
    }

    void aSmallerSizeKeepsTheTopOfEvenALongList()
    {
        ui::Document document;
        document.setDeck(labelled(manyNames(150'000)), {});
        document.resize(120'000);
        QCOMPARE(document.plan().deck.label(119'999), "name120000");
    }

    void copiesOfFaroShareTheirDecks()
    {
        const Driver faro;
        ui::MyDecks other;
        other.keep({"Theirs", listed("x y")});
        AWAIT(find<QComboBox>("Cards").findText("Theirs") >= 0);
        other.remove("Theirs");
        AWAIT(find<QComboBox>("Cards").findText("Theirs") < 0);
    }

    void aDeckThatIsStillBeingCopiedIsWaitedFor()
    {
        const ui::MyDecks decks;
        const QByteArray whole = encodePlan({labelled("Ann Bo Cy")}, "Class");
        QFile file(storedPath("decks/copied.faro"));
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write(whole.first(40));
        // Once this later deck has been seen, so has the half of the first.
        ui::writeFile(storedPath("decks/later.faro"), encodePlan({labelled("Di Ed")}, "Later"));
        AWAIT_EQUAL(decks.all()->size(), 1U);
        QVERIFY(QFile::exists(file.fileName()));

        file.write(whole.sliced(40));
        AWAIT_EQUAL(decks.all()->size(), 2U);
        QCOMPARE(decks.all()->front().name, "Class");
    }

    void aFullDiskLeavesTheOldDeck()
    {
        NEEDS_UNIX();
        ui::MyDecks decks;
        decks.keep({"Class", listed("x y")});
        const FullDisk disk(100);
        VERIFY_CONTAINS(failureOf([&] { decks.keep({"Class", listed(manyNames(100))}, "Class"); }),
                        "Cannot write");
        QCOMPARE(decksOf(ui::MyDecks()), "Class: x y");
    }
};

FARO_TEST(TestMyDecks)
#include "test_my_decks.moc"
