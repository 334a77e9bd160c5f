#include "table/own_table_page.h"

#include "common/claim_keys.h"
#include "common/file_dialogs.h"
#include "common/form_dialog.h"
#include "common/notices.h"
#include "common/style.h"
#include "display_text.h"
#include "files.h"
#include "read_table.h"
#include "table/table_import.h"
#include "table/table_pane.h"
#include "table/table_view.h"

#include <faro/number_text.h>

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

#include <utility>

namespace faro::ui {

namespace {

/// Each edit keeps a copy of the rows, so of the edits of a longer table only the latest is kept.
constexpr std::size_t mostRowsInHistory = 10'000;

/// An edit of the rows. Undo and redo both exchange the table's rows for the ones that it holds.
class RowsCommand : public QUndoCommand {
public:
    RowsCommand(TablePane& pane, TablePane::Rows rows, const QString& what)
        : QUndoCommand(what), m_pane(pane), m_rows(std::move(rows))
    {
    }

    void undo() override { redo(); }
    void redo() override { m_pane.setRows(std::exchange(m_rows, m_pane.rows())); }

private:
    TablePane& m_pane;
    TablePane::Rows m_rows;
};

} // namespace

OwnTablePage::OwnTablePage(Session& session, KeptWork& kept)
    : m_session(session), m_size(new QLineEdit), m_expected(new QLineEdit),
      m_pane(new TablePane(session, tr("My test table"), tr("Bu&ilt-in Table")))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(makeControls());
    layout->addWidget(m_pane, 1);
    setFocusProxy(m_size);
    claimKeys(*this, QKeySequence::Paste, [this] { paste(); });
    // On X11, QKeySequence::Delete would also be Ctrl+D, which is the key for Deck size.
    new QShortcut(Qt::Key_Delete, m_pane, this, &OwnTablePage::removeSelected,
                  Qt::WidgetWithChildrenShortcut);
    m_history.setUndoLimit(100);
    session.addHistory(m_history);
    connect(
        qApp, &QApplication::focusChanged, this, [this](const QWidget* from, const QWidget* to) {
            // A menu takes the focus on the way to Edit ▸ Undo.
            const bool isMenu = to == nullptr || to->inherits("QMenuBar") || to->inherits("QMenu");
            if (isAncestorOf(from) && !isAncestorOf(to) && !isMenu)
                m_session.document().undoStack().setActive();
        });

    connect(&session, &Session::planChanged, this, &OwnTablePage::useWindowRoutine);
    useWindowRoutine();

    const BusyCursor busy;
    m_pane->setRows(kept.readTableRows());
    connect(m_pane, &TablePane::rowsChanged, this, [this, &kept] {
        std::vector<TableRow> rows = m_pane->rows();
        m_hasUnsavedRows = !rows.empty();
        kept.keepTableRows(std::move(rows));
    });
    connect(m_pane, &TablePane::savedAsCsv, this, [this] { m_hasUnsavedRows = false; });
    connect(&kept, &KeptWork::tableFailed, this, [this](const auto& error) {
        m_pane->refuse(tr("The rows of My table are not being kept. %1").arg(reasonOf(error)));
    });
}

QLayout* OwnTablePage::makeControls()
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 5, 2, 0);
    row->setSpacing(6);
    for (const auto& [field, name] :
         {std::pair(m_size, tr("Size")), std::pair(m_expected, tr("Expected"))}) {
        field->setAccessibleName(name);
        field->setPlaceholderText(name);
        field->setMaximumWidth(170);
        connect(field, &QLineEdit::returnPressed, this, &OwnTablePage::addTyped);
        row->addWidget(field, 4);
    }
    const auto addButton = [&](const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(true);
        makeSnug(button);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    addButton(tr("Add"), [this] { addTyped(); });
    row->addStretch(1);
    addButton(tr("Ran&ge…"), [this] { addRange(); });
    addButton(tr("Paste"), [this] { paste(); });
    addButton(tr("Ope&n…"), [this] { openFile(); });
    addButton(tr("Remove"), [this] { removeSelected(); });
    QPushButton* undo = addButton(tr("Undo"), [this] { m_history.undo(); });
    undo->setEnabled(false);
    connect(&m_history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    return row;
}

void OwnTablePage::useWindowRoutine()
{
    const Routine& routine = m_session.plan().routine();
    m_pane->setRoutine(routine.isRandom() ? Routine() : routine);
}

void OwnTablePage::edit(std::vector<TableRow> rows, const QString& what)
{
    const std::vector<TableRow> before = m_pane->rows();
    if (rows == before)
        return;
    if (before.size() > mostRowsInHistory)
        m_history.clear();
    m_history.push(new RowsCommand(*m_pane, std::move(rows), what));
}

void OwnTablePage::removeSelected()
{
    if (m_pane->view().selectionModel()->hasSelection())
        edit(m_pane->unselectedRows(), tr("Remove Rows"));
    else
        m_pane->refuse(tr("Select the rows to remove first."));
}

void OwnTablePage::add(const std::vector<TableRow>& more)
{
    const BusyCursor busy;
    MergedRows merged = mergeRows(m_pane->rows(), more, OnClash::keepOld);
    if (merged.clashes.empty()) {
        showMerged(std::move(merged));
        return;
    }
    const MergedRows::Clash& first = merged.clashes.front();
    const std::size_t others = merged.clashes.size() - 1;
    const auto settle = [this, more](OnClash choice) {
        return [this, more, choice] { showMerged(mergeRows(m_pane->rows(), more, choice)); };
    };
    ask(window(),
        tr("The size %1 has two expected counts: first %2, and now %3. Which should its row have?")
            .arg(numberText(first.size), numberText(first.oldCount), numberText(first.newCount)),
        others == 0 ? QString()
                    : tr("Other rows that differ in this way: %1. Your answer holds for them too.")
                          .arg(numberText(others)),
        {{tr("Use the &New"), QMessageBox::AcceptRole, settle(OnClash::useNew)},
         {tr("Keep the &Old"), QMessageBox::AcceptRole, settle(OnClash::keepOld)},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void OwnTablePage::showMerged(MergedRows merged)
{
    TableView& view = m_pane->view();
    const int firstNew = view.model()->rowCount();
    edit(std::move(merged.rows), tr("Add Rows"));
    if (const QModelIndex added = view.model()->index(firstNew, 0); added.isValid())
        view.selectionModel()->setCurrentIndex(added, QItemSelectionModel::NoUpdate);
    if (merged.repeated > 0)
        m_pane->inform(tr("Sizes that already had a row, and were not added again: %1.")
                           .arg(numberText(merged.repeated)));
}

void OwnTablePage::read(const std::function<Source()>& source)
{
    try {
        importTable(window(), source(), m_pane->routine(),
                    [this](const std::vector<TableRow>& rows) { add(rows); });
    } catch (const std::exception&) {
        m_pane->refuse(reasonOf(std::current_exception()));
    }
}

void OwnTablePage::addTyped()
{
    try {
        std::vector<TableRow> rows;
        appendRows(m_size->text(), m_expected->text().trimmed(), rows);
        m_size->setFocus();
        add(rows);
        m_size->clear();
        m_expected->clear();
    } catch (const InputError& error) {
        m_pane->refuse(translated(error.reason()));
    }
}

void OwnTablePage::addRange()
{
    auto* dialog =
        new FormDialog(window(), tr("Add a Range"),
                       tr("Adds a row for each deck size in the range."), tr("Add Rows"));
    const QLineEdit* from = dialog->addField(tr("&First size"), "2");
    const QLineEdit* to = dialog->addField(tr("&Last size"), "100");
    const QLineEdit* step = dialog->addField(tr("&Going up by"), "2");
    dialog->setAction([this, from, to, step] {
        const SizeRange range{parseSize(from->text().toStdString()),
                              parseSize(to->text().toStdString()),
                              parseCount(step->text().toStdString())};
        add(tableOfRange(range));
    });
    dialog->open();
}

void OwnTablePage::paste()
{
    read([] { return Source{QGuiApplication::clipboard()->text()}; });
}

void OwnTablePage::openFile()
{
    askFileToOpen(
        window(), tr("Open Table"), {tr("Tables (*.csv *.tsv *.txt *.md)"), tr("All files (*)")},
        [this](const QString& path) { read([&path] { return Source{readFile(path), path}; }); });
}

} // namespace faro::ui

#include "moc_own_table_page.cpp"
