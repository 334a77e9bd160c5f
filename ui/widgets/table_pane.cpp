#include "table_pane.h"

#include "file_dialogs.h"
#include "files.h"
#include "job_bar.h"
#include "notices.h"
#include "words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QShortcut>
#include <QTableView>

namespace faro::ui {
namespace {

TablePane::Rows rowsOf(const Table& table)
{
    TablePane::Rows rows;
    for (const TableResult& result : table.results)
        rows.push_back(result.row);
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
    header->setHighlightSections(false);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    return view;
}

} // namespace

TablePane::TablePane(Session& session, const QString& name)
    : m_session(session), m_view(makeView(m_model, name)), m_finding(new Notice), m_note(new Notice)
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.35);
    large.setBold(true);
    m_finding->setFont(large);
    m_finding->setMinimumHeight(32);
    auto* progress = new JobBar(m_job);
    auto* status = new QHBoxLayout;
    status->addWidget(m_finding, 1);
    status->addWidget(progress, 1);

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, void (TablePane::*act)()) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
        return button;
    };
    m_run = addButton(tr("&Run"), &TablePane::run);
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
    connect(progress, &JobBar::cancelled, this, &TablePane::showFinding);
    connect(&m_job, &Job::failed, this, [this](const auto& error) { refuse(reasonOf(error)); });
    showFinding();
}

void TablePane::changeRows(std::function<Rows(Rows, const std::stop_token&)> change)
{
    m_job.start(
        [change = std::move(change), before = m_model.table()](const Job::Link& link) {
            Table table;
            for (TableRow& row : change(rowsOf(*before), link.stop))
                table.results.push_back({std::move(row), {}, {}});
            return table;
        },
        [this](Table table) {
            m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
            showTable(std::move(table));
            run();
        });
}

void TablePane::run()
{
    m_finding->say(tr("Running…"));
    m_job.start(
        [table = m_model.table(), routine = m_routine](const Job::Link& link) {
            return Table{runTable(rowsOf(*table), routine, link.stop, link.progress), true};
        },
        [this](Table table) { showTable(std::move(table)); });
}

void TablePane::removeSelected()
{
    if (!m_view->selectionModel()->hasSelection()) {
        m_note->say(tr("Select the rows to remove first."), Notice::Tone::bad);
        return;
    }
    std::vector<bool> doomed(m_model.table()->results.size());
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection())
        std::fill(doomed.begin() + range.top(), doomed.begin() + range.bottom() + 1, true);
    changeRows([doomed](Rows rows, const std::stop_token&) {
        Rows kept;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (!doomed[row])
                kept.push_back(std::move(rows[row]));
        }
        return kept;
    });
}

void TablePane::refuse(const QString& reason)
{
    showFinding();
    m_note->say(reason, Notice::Tone::bad);
}

void TablePane::showTable(Table table)
{
    const QModelIndex current = m_view->currentIndex();
    m_model.setTable(std::make_shared<const Table>(std::move(table)));
    m_view->selectionModel()->setCurrentIndex(
        m_model.index(std::max(current.row(), 0), std::max(current.column(), 0)),
        QItemSelectionModel::NoUpdate);
    showFinding();
}

void TablePane::showFinding()
{
    const Table& table = *m_model.table();
    m_run->setEnabled(!table.results.empty());
    const bool ready = table.counted && !table.results.empty();
    for (QPushButton* button : m_needResults)
        button->setEnabled(ready);
    if (!ready) {
        m_finding->say(table.results.empty() ? tr("No rows yet") : tr("Not run"));
        m_note->clear();
        return;
    }
    const TableSummary summary = summarize(table.results);
    const auto tone = summary.passed > 0 ? Notice::Tone::good : Notice::Tone::plain;
    m_finding->say(translated(tableFinding(table.results)),
                   summary.failed > 0 ? Notice::Tone::bad : tone);
    const auto note = tableNote(table.results);
    m_note->say(
        note ? translated(*note)
             : tr("Routine: %1. Click a row to see its deck; click a heading, or press S, to sort.")
                   .arg(QString::fromStdString(toString(m_routine)).left(60)));
}

void TablePane::sort(int column, Qt::SortOrder order)
{
    if (column < 0)
        return;
    const bool interrupted = m_job.isRunning() && !m_model.table()->counted;
    m_job.start(
        [table = m_model.table(), column, order](const Job::Link&) {
            return sorted(*table, static_cast<TableModel::Column>(column), order);
        },
        [this, interrupted](Table table) {
            showTable(std::move(table));
            if (interrupted)
                run();
        });
}

void TablePane::openCurrent()
{
    const QModelIndex current = m_view->currentIndex();
    if (!current.isValid())
        return;
    Plan plan = m_session.plan();
    plan.deck = Deck(m_model.table()->results[static_cast<std::size_t>(current.row())].row.size);
    plan.routine = m_routine;
    try {
        m_session.document().edit(plan, tr("Open Row"));
    } catch (const InputError& error) {
        refuse(translated(error));
    }
}

void TablePane::copy()
{
    if (!m_model.table()->counted)
        return;
    m_job.start(
        [table = m_model.table()](const Job::Link&) {
            return QString::fromStdString(formatTable(table->results, TableFormat::tabs));
        },
        [this](const QString& text) {
            QGuiApplication::clipboard()->setText(text);
            showFinding();
            m_note->say(tr("Copied."));
        });
}

void TablePane::save()
{
    askFileToSave(this, tr("Save Table"), "table.csv", {tr("CSV files (*.csv)")},
                  [this](const QString& path) {
                      m_job.start(
                          [table = m_model.table(), path](const Job::Link&) {
                              writeFile(path, QByteArray::fromStdString(
                                                  formatTable(table->results, TableFormat::csv)));
                              return path;
                          },
                          [this](const QString& saved) {
                              showFinding();
                              m_note->say(tr("Saved as %1.").arg(saved));
                          });
                  });
}

} // namespace faro::ui
