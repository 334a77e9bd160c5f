#include "faro_file.h"
#include "window_driver.h"
#include "worker_gate.h"

#include <QClipboard>
#include <QFileDialog>
#include <QHeaderView>
#include <QImage>
#include <QRandomGenerator>
#include <QTableView>

using namespace faro;
using namespace faro::test;

namespace {

constexpr int documentCount = 3;
constexpr int rowsInAPaste = 300;

QString documentPath(int number)
{
    return scratchPath(QString("busy/%1.faro").arg(number));
}

/// Large enough that keeping it between runs outlasts the next action.
Deck documentDeck(int number)
{
    return Deck(std::vector<std::string>(20'000, "card of document " + std::to_string(number)));
}

/// Saves, opens, exports and edits a table at random. The seed also decides when an export may run,
/// and when the other workers are waited for.
class BusyMonkey {
public:
    BusyMonkey(Driver& driver, WorkerGate& gate, quint32 seed)
        : m_driver(driver), m_gate(gate), m_random(seed)
    {
    }

    void act()
    {
        if (!answer()) {
            const std::array actions{&BusyMonkey::open,          &BusyMonkey::editAndSave,
                                     &BusyMonkey::editAndSave,   &BusyMonkey::startAfresh,
                                     &BusyMonkey::exportPicture, &BusyMonkey::pasteRows,
                                     &BusyMonkey::sortRows};
            (this->*actions.at(m_random.bounded(quint32{actions.size()})))();
        }
        if (m_random.bounded(3) == 0)
            m_gate.finishAll();
        else
            QApplication::processEvents();
    }

    /// Agrees to whatever it is asked, and gives every new file a new name. False if no dialog is
    /// open.
    bool answer()
    {
        const QWidget* modal = QApplication::activeModalWidget();
        if (qobject_cast<const QFileDialog*>(modal))
            chooseFile(scratchPath(QString("busy/new-%1").arg(++m_files)));
        else if (isAsking())
            click("Save");
        else if (modal != nullptr && modal->windowTitle() == "Export")
            click("Export");
        return modal != nullptr;
    }

    int exports() const { return m_exports; }
    int pastedRows() const { return m_rows; }

private:
    void open() { m_driver.window.files().open(documentPath(m_random.bounded(documentCount))); }

    void startAfresh()
    {
        m_driver.choose(m_random.bounded(2) == 0 ? "New" : "Check Cards of Eight Out-shuffles");
    }

    /// The comment names the deck that the routine was typed for.
    void editAndSave()
    {
        enter("Routine", QString("cut %1 # %2")
                             .arg(m_random.bounded(1, 8))
                             .arg(QString::fromStdString(m_driver.session.plan().deck.label(0))));
        m_driver.choose("Save");
    }

    void exportPicture()
    {
        if (!m_driver.session.timeline())
            return;
        m_driver.choose("Export");
        pick("View", "Stage");
        ++m_exports;
    }

    void pasteRows()
    {
        // The sizes are all new, and too large for the table to spend time on shuffling.
        const int first = 100'000'000 + m_rows;
        QApplication::clipboard()->setText(
            QString("%1..%2").arg(first).arg(first + rowsInAPaste - 1));
        m_driver.choose("My Test Table");
        click("Paste");
        m_rows += rowsInAPaste;
    }

    void sortRows()
    {
        m_driver.choose("My Test Table");
        QHeaderView& header = *find<QTableView>("My test table").horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionPosition(m_random.bounded(4)) + 20, 5});
    }

    Driver& m_driver;
    WorkerGate& m_gate;
    QRandomGenerator m_random;
    int m_exports = 0;
    int m_files = 0;
    int m_rows = 0;
};

} // namespace

class TestBusyMonkey : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup()
    {
        clearStoredState();
        QDir(scratchPath("busy")).removeRecursively();
    }

    void everyFileIsWholeAndItsOwnDocuments_data()
    {
        QTest::addColumn<quint32>("seed");
        const auto first = static_cast<quint32>(qEnvironmentVariableIntValue("FARO_MONKEY_SEED"));
        for (const quint32 seed : {first, first + 1})
            QTest::addRow("seed %u", seed) << seed;
    }

    void everyFileIsWholeAndItsOwnDocuments()
    {
        QFETCH(quint32, seed);
        for (int number = 0; number < documentCount; ++number)
            scratchFile(QString("busy/%1.faro").arg(number), encodePlan({documentDeck(number)}));
        WorkerGate gate("export");
        std::optional<Driver> faro(std::in_place);
        faro->choose("My Test Table");
        BusyMonkey monkey(*faro, gate, seed);
        for (int actions = 0; actions < 200; ++actions)
            monkey.act();
        do {
            gate.finishAll();
        } while (monkey.answer());

        const QDir folder(scratchPath("busy"));
        QVERIFY(monkey.exports() > 0);
        QCOMPARE(folder.entryList({"*.png"}).size(), monkey.exports());
        for (int number = 0; number < documentCount; ++number)
            QVERIFY(decodePlan(contentsOf(documentPath(number)).toStdString()).deck
                    == documentDeck(number));
        for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) {
            if (file.suffix() == "png") {
                QCOMPARE(QImage(file.filePath()).width(), 1200);
                continue;
            }
            QCOMPARE(file.suffix(), "faro");
            const ui::Plan plan = decodePlan(contentsOf(file.filePath()).toStdString());
            QVERIFY2(plan.routine().text() == "out"
                         || plan.routine().text().ends_with("# " + plan.deck.label(0)),
                     qPrintable(file.fileName()));
        }
        const ui::Plan last = faro->session.plan();
        faro.emplace();
        QVERIFY(faro->session.plan() == last);
        faro->choose("My Test Table");
        QCOMPARE(find<QTableView>("My test table").model()->rowCount(), monkey.pastedRows());
    }
};

FARO_TEST(TestBusyMonkey)
#include "test_busy_monkey.moc"
