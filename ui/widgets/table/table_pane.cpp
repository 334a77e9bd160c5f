#include "table/table_pane.h"

#include "common/file_dialogs.h"
#include "common/job_bar.h"
#include "common/notices.h"
#include "display_text.h"
#include "files.h"

#include <faro/cancel.h>

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QShortcut>
#include <QTableView>

#include <map>

namespace faro::ui {
namespace {

TablePane::Rows rowsOf(const Table& table)
{
    TablePane::Rows rows;
    for (const TableResult& result : table.results)
        rows.push_back(result.row);
    return rows;
}

Table uncounted(TablePane::Rows rows)
{
    Table table;
    for (TableRow& row : rows)
        table.results.push_back({std::move(row), {}, {}});
    return table;
}

/// By value, since an edit that is still waiting may move the rows.
TablePane::Rows without(TablePane::Rows rows, const TablePane::Rows& doomed)
{
    std::map<std::pair<DeckSize, std::optional<Count>>, std::ptrdiff_t> left;
    for (const TableRow& row : doomed)
        ++left[{row.size, row.expected}];
    std::erase_if(rows, [&left](const TableRow& row) {
        const auto found = left.find({row.size, row.expected});
        return found != left.end() && found->second-- > 0;
    });
    return rows;
}

QTableView* makeView(TableModel& model, const QString& name)
{
    auto* view = new QTableView;
    view->setAccessibleName(name);
    view->setModel(&model);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setTabKeyNavigation(false);
    view->setAlternatingRowColors(true);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTextElideMode(Qt::ElideMiddle);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(28);
    QHeaderView* header = view->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setSectionResizeMode(TableModel::wayHome, QHeaderView::Fixed);
    header->resizeSection(TableModel::wayHome, TableModel::thumbnailSize.width() + 12);
    header->setHighlightSections(false);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    return view;
}

} // namespace

TablePane::TablePane(Session& session, const QString& name, std::shared_ptr<TableStore> store)
    : m_session(session), m_view(makeView(m_model, name)), m_finding(new Notice),
      m_note(new Notice), m_store(std::move(store))
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.35);
    large.setBold(true);
    m_finding->setFont(large);
    m_finding->setMinimumHeight(32);
    auto* status = new QHBoxLayout;
    status->addWidget(m_finding, 1);
    for (Job* job : {&m_editing, &m_counting}) {
        auto* progress = new JobBar(*job);
        connect(progress, &JobBar::cancelled, this, &TablePane::showFinding);
        status->addWidget(progress, 1);
    }

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, void (TablePane::*act)()) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
        return button;
    };
    m_run = addButton(tr("&Run"), &TablePane::runAfresh);
    m_needResults = {addButton(tr("Show on S&tage"), &TablePane::openCurrent),
                     addButton(tr("&Copy"), &TablePane::copy),
                     addButton(tr("&Save as CSV…"), &TablePane::save)};
    buttons->addStretch();
    addButton(tr("Close"), &TablePane::closeWindow);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view, 1);
    layout->addLayout(status);
    layout->addWidget(m_note);
    layout->addLayout(buttons);

    QHeaderView* header = m_view->horizontalHeader();
    connect(header, &QHeaderView::sortIndicatorChanged, this, &TablePane::sort);
    connect(m_view, &QTableView::activated, this, &TablePane::openCurrent);
    connect(m_view, &QTableView::clicked, this, [this] {
        if (QGuiApplication::keyboardModifiers() == Qt::NoModifier)
            openCurrent();
    });
    new QShortcut(QKeySequence::Copy, m_view, this, &TablePane::copy, Qt::WidgetShortcut);
    new QShortcut(
        Qt::Key_S, m_view, this,
        [this, header] {
            const int column = m_view->currentIndex().column();
            const bool again = header->sortIndicatorSection() == column
                               && header->sortIndicatorOrder() == Qt::AscendingOrder;
            header->setSortIndicator(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
        },
        Qt::WidgetShortcut);
    showFinding();
    if (m_store)
        bringBackRows();
}

void TablePane::bringBackRows()
{
    // This cannot be cancelled, or the next edit would write over the rows that were kept.
    m_session.tasks().add([this](const TaskQueue::Turn& turn) {
        auto* job = new Job(this);
        job->start([store = m_store](const Job::Context&) { return uncounted(store->read()); },
                   [this, turn](Table table) {
                       showTable(std::move(table));
                       if (m_store->unreadable())
                           refuse(reasonOf(m_store->unreadable()));
                   },
                   [this](const auto& error) {
                       m_store.reset();
                       refuse(reasonOf(error));
                   });
    });
}

void TablePane::edit(const Edit& change)
{
    m_refusal.clear();
    m_session.tasks().add([this, change](const TaskQueue::Turn& turn) {
        m_editing.start(
            [change, before = m_model.table(), store = m_store](const Job::Context& context) {
                Table table = change(*before, context.stop);
                throwIfCancelled(context.stop);
                std::exception_ptr unkept = store ? store->write(rowsOf(table)) : nullptr;
                return std::pair(std::move(table), std::move(unkept));
            },
            [this, turn](std::pair<Table, std::exception_ptr> outcome) {
                m_counting.cancel();
                showTable(std::move(outcome.first));
                if (outcome.second)
                    refuse(reasonOf(outcome.second));
            },
            [this](const auto& error) { refuse(reasonOf(error)); });
    });
}

void TablePane::changeRows(std::function<Rows(Rows, const std::stop_token&)> change)
{
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    edit([change = std::move(change)](const Table& table, const std::stop_token& stop) {
        return uncounted(change(rowsOf(table), stop));
    });
}

void TablePane::runAfresh()
{
    m_refusal.clear();
    run();
}

void TablePane::run()
{
    const QHeaderView& header = *m_view->horizontalHeader();
    m_counting.start(
        [table = m_model.table(), routine = m_routine, column = header.sortIndicatorSection(),
         order = header.sortIndicatorOrder()](const Job::Context& context) {
            const Rows rows = rowsOf(*table);
            checkTableWork(rows, routine);
            const Table counted{runTable(rows, routine, context.stop, context.progress), routine};
            return column < 0 ? counted
                              : sorted(counted, static_cast<TableModel::Column>(column), order);
        },
        [this](Table table) { showTable(std::move(table)); },
        [this](const auto& error) { refuse(reasonOf(error)); });
    showFinding();
}

void TablePane::removeSelected()
{
    Rows doomed;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            doomed.push_back(m_model.table()->results[static_cast<std::size_t>(row)].row);
    }
    if (doomed.empty()) {
        refuse(tr("Select the rows to remove first."));
        return;
    }
    m_view->clearSelection();
    changeRows(
        [doomed](Rows rows, const std::stop_token&) { return without(std::move(rows), doomed); });
}

void TablePane::refuse(const QString& reason)
{
    m_refusal = reason;
    showFinding();
}

std::exception_ptr TablePane::flush()
{
    m_editing.wait(); // A cancelled edit may still be writing.
    return m_store && m_store->isBehind() ? m_store->write(rowsOf(*m_model.table())) : nullptr;
}

void TablePane::showTable(Table table)
{
    const QModelIndex current = m_view->currentIndex();
    m_model.setTable(std::make_shared<const Table>(std::move(table)));
    m_view->selectionModel()->setCurrentIndex(
        m_model.index(std::max(current.row(), 0), std::max(current.column(), 0)),
        QItemSelectionModel::NoUpdate);
    if (m_model.table()->countedWith || m_model.table()->results.empty())
        showFinding();
    else
        run();
}

void TablePane::showFinding()
{
    const Table& table = *m_model.table();
    m_run->setEnabled(!table.results.empty());
    const bool ready = table.countedWith && !table.results.empty();
    for (QPushButton* button : m_needResults)
        button->setEnabled(ready);
    QString note;
    if (m_counting.isRunning()) {
        m_finding->say(tr("Running…"));
    } else if (!ready) {
        m_finding->say(table.results.empty() ? tr("No rows yet") : tr("Not run"));
    } else {
        const TableSummary summary = summarize(table.results);
        const auto tone = summary.passed > 0 ? Notice::Tone::good : Notice::Tone::plain;
        m_finding->say(translated(tableFinding(table.results)),
                       summary.failed > 0 ? Notice::Tone::bad : tone);
        const auto limit = tableNote(table.results);
        note = tr("Routine: %1. %2")
                   .arg(QString::fromStdString(toString(*table.countedWith)).left(60),
                        limit ? translated(*limit)
                              : tr("Click a row to see its deck; click a heading, or press S, to "
                                   "sort."));
    }
    if (m_refusal.isEmpty())
        m_note->say(note);
    else
        m_note->say(m_refusal, Notice::Tone::bad);
}

void TablePane::sort(int column, Qt::SortOrder order)
{
    if (column < 0)
        return;
    edit([column, order](const Table& table, const std::stop_token&) {
        return sorted(table, static_cast<TableModel::Column>(column), order);
    });
}

void TablePane::openCurrent()
{
    const QModelIndex current = m_view->currentIndex();
    if (!current.isValid())
        return;
    const Table& table = *m_model.table();
    const Plan plan{Deck(table.results[static_cast<std::size_t>(current.row())].row.size),
                    table.countedWith.value_or(m_routine), m_session.plan().seed};
    try {
        m_session.document().edit(plan, tr("Open Row"));
    } catch (const InputError& error) {
        refuse(translated(error));
    }
}

void TablePane::output(const std::function<QString()>& work,
                       const std::function<void(const QString&)>& done)
{
    m_refusal.clear();
    m_session.tasks().add([this, work, done](const TaskQueue::Turn& turn) {
        m_editing.start([work](const Job::Context&) { return work(); },
                        [turn, done](const QString& result) { done(result); },
                        [this, turn](const auto& error) {
                            showProblem(this, tr("The table was not written."), reasonOf(error),
                                        turn);
                        });
    });
}

void TablePane::copy()
{
    if (!m_model.table()->countedWith)
        return;
    output(
        [shown = m_model.table()] {
            return QString::fromStdString(formatTable(shown->results, TableFormat::tabs));
        },
        [this](const QString& text) {
            QGuiApplication::clipboard()->setText(text);
            m_note->say(tr("Copied."));
        });
}

void TablePane::save()
{
    askFileToSave(
        this, tr("Save Table"), "table.csv", tr("CSV files (*.csv)"),
        [this, shown = m_model.table()](const QString& path) {
            output(
                [path, shown] {
                    writeFile(path, QByteArray::fromStdString(
                                        formatTable(shown->results, TableFormat::csv)));
                    return path;
                },
                [this](const QString& saved) { m_note->say(tr("Saved as %1.").arg(saved)); });
        });
}

} // namespace faro::ui
