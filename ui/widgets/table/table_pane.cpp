#include "table/table_pane.h"

#include "common/file_dialogs.h"
#include "common/job_bar.h"
#include "common/notices.h"
#include "display_text.h"
#include "files.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QShortcut>
#include <QTableView>

#include <utility>
#include <vector>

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

QString routineText(const Routine& routine)
{
    const QString text = QString::fromStdString(toString(routine));
    return text.size() > 60 ? text.left(59) + u'…' : text;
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

TablePane::TablePane(Session& session, const QString& name)
    : m_session(session), m_view(makeView(m_model, name)), m_finding(new Notice),
      m_routineName(new Notice), m_note(new Notice)
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.35);
    large.setBold(true);
    m_finding->setFont(large);
    m_finding->setMinimumHeight(32);
    auto* status = new QHBoxLayout;
    m_finding->setWordWrap(false);
    m_routineName->setAccessibleDescription(tr("Routine of the table"));
    status->setSpacing(12);
    status->addWidget(m_finding);
    status->addWidget(m_routineName, 1);
    auto* progress = new JobBar(m_counting);
    connect(progress, &JobBar::cancelled, this, &TablePane::showFinding);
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
    showFinding();
}

TablePane::Rows TablePane::rows() const
{
    return rowsOf(*m_model.table());
}

void TablePane::setRows(Rows rows)
{
    m_counting.cancel();
    m_refusal.clear();
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    showTable(uncounted(std::move(rows)));
    Q_EMIT rowsChanged();
}

void TablePane::setRoutine(const Routine& routine)
{
    if (std::exchange(m_routine, routine) == routine)
        return;
    m_counting.cancel();
    m_refusal.clear();
    showTable(uncounted(rows()));
}

void TablePane::showEvent(QShowEvent* /*event*/)
{
    if (!m_model.table()->countedWith && !m_model.table()->results.empty()
        && !m_counting.isRunning())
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
        [this](const auto& error) {
            refuse(tr("The table cannot be run with this routine. %1").arg(reasonOf(error)));
        });
    showFinding();
}

void TablePane::removeSelected()
{
    const QItemSelection selection = m_view->selectionModel()->selection();
    if (selection.empty()) {
        refuse(tr("Select the rows to remove first."));
        return;
    }
    Rows left = rows();
    for (const QItemSelectionRange& range : selection) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            left[static_cast<std::size_t>(row)].size = 0; // No row has this size.
    }
    std::erase_if(left, [](const TableRow& row) { return row.size == 0; });
    setRows(std::move(left));
}

void TablePane::refuse(const QString& reason)
{
    m_refusal = reason;
    showFinding();
}

void TablePane::showTable(Table table)
{
    const QModelIndex current = m_view->currentIndex();
    m_model.setTable(std::make_shared<const Table>(std::move(table)));
    m_view->selectionModel()->setCurrentIndex(
        m_model.index(std::max(current.row(), 0), std::max(current.column(), 0)),
        QItemSelectionModel::NoUpdate);
    if (m_model.table()->countedWith || m_model.table()->results.empty() || !isVisible())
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
    m_routineName->say(tr("Routine: %1").arg(routineText(m_routine)), Notice::Tone::plain);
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
        note = limit ? translated(*limit)
                     : tr("Click a row to see its deck; click a heading, or press S, to sort.");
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
    const BusyCursor busy;
    m_counting.cancel();
    showTable(sorted(*m_model.table(), static_cast<TableModel::Column>(column), order));
    Q_EMIT rowsChanged();
}

void TablePane::openCurrent()
{
    const QModelIndex current = m_view->currentIndex();
    if (!current.isValid())
        return;
    try {
        Document& document = m_session.document();
        const Routine before = document.plan().routine();
        Plan plan = document.withDeck(
            Deck(m_model.table()->results[static_cast<std::size_t>(current.row())].row.size));
        if (before != m_routine)
            plan = {plan.deck, m_routine, plan.seed, plan.marks};
        document.edit(plan, tr("Open Row"));
        if (before != m_routine) {
            const QString remark =
                tr("The routine on the stage is now “%1”, as in this table. Undo brings back “%2”.")
                    .arg(routineText(m_routine), routineText(before));
            m_note->say(remark, Notice::Tone::plain);
            Q_EMIT remarked(remark);
        }
    } catch (const InputError& error) {
        refuse(translated(error));
    }
}

void TablePane::copy()
{
    if (!m_model.table()->countedWith)
        return;
    const BusyCursor busy;
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(formatTable(m_model.table()->results, TableFormat::tabs)));
    m_note->say(tr("Copied."));
}

void TablePane::save()
{
    askFileToSave(this, tr("Save Table"), "table.csv", tr("CSV files (*.csv)"),
                  [this, shown = m_model.table()](const QString& path) {
                      attempt(this, tr("The table was not written."), [&] {
                          writeFile(path, QByteArray::fromStdString(
                                              formatTable(shown->results, TableFormat::csv)));
                          m_note->say(tr("Saved as %1.").arg(path));
                          Q_EMIT savedAsCsv();
                      });
                  });
}

} // namespace faro::ui

#include "moc_table_pane.cpp"
