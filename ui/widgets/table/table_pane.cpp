#include "table/table_pane.h"

#include "common/claim_keys.h"
#include "common/file_dialogs.h"
#include "common/job_bar.h"
#include "common/notices.h"
#include "common/style.h"
#include "display_text.h"
#include "files.h"
#include "secrets.h"
#include "table/table_play.h"
#include "table/table_view.h"
#include "table_formats.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QShortcut>

#include <algorithm>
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

QString resultsAreFor(const Routine& routine)
{
    if (routine == Routine())
        return TablePane::tr("for out-shuffles");
    if (routine == Routine({Move("in")}))
        return TablePane::tr("for in-shuffles");
    return TablePane::tr("for “%1”").arg(routineText(routine));
}

/// Lets a notice be as wide as its text on one line, and wrap only when there is less room.
void fitToText(Notice& notice)
{
    const int width = notice.fontMetrics().horizontalAdvance(notice.text()) + 2;
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    policy.setHorizontalStretch(std::clamp(width / 2, 100, 255));
    notice.setSizePolicy(policy);
    notice.setMaximumWidth(width);
}

} // namespace

TablePane::TablePane(Session& session, const QString& name, const QString& otherTable)
    : m_session(session), m_view(new TableView(session, m_model, name)),
      m_play(new TablePlay(session.clock(), this)), m_finding(new Notice),
      m_routineName(new Notice), m_note(new Notice)
{
    m_note->setContentsMargins(10, 0, 0, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_note);
    layout->addLayout(makeFooter(otherTable));
    setFocusProxy(m_view);

    connect(m_view->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &TablePane::sort);
    connect(m_view, &QTableView::activated, this, &TablePane::openCurrent);
    connect(m_view, &QTableView::clicked, this, [this] {
        if (QGuiApplication::keyboardModifiers() == Qt::NoModifier)
            openCurrent();
    });
    new QShortcut(Qt::Key_Space, m_view, &session.playback(), &Playback::togglePlay,
                  Qt::WidgetShortcut);
    claimKeys(*m_view, QKeySequence::Copy, [this] { copy(); });
    connect(m_play, &TablePlay::moved, this, [this] { m_model.setShuffle(m_play->shuffle()); });
    connect(&session, &Session::changed, this, &TablePane::applySettings);
    applySettings();
}

void TablePane::applySettings()
{
    const bool isSecret = !showsUnplayedAnswers(m_session.view());
    if (m_session.settings().reducedMotion || isSecret)
        m_play->finish();
    if (m_model.isSecret() != isSecret)
        m_model.setSecret(isSecret);
    showFinding();
}

QLayout* TablePane::makeFooter(const QString& otherTable)
{
    QFont bold = font();
    bold.setBold(true);
    m_finding->setFont(bold);
    m_routineName->setAccessibleDescription(tr("Routine of the table"));
    auto* progress = new JobBar(m_counting);
    connect(progress, &JobBar::cancelled, this, &TablePane::showFinding);

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(10, 0, 2, 0);
    footer->setSpacing(6);
    footer->addWidget(m_finding);
    footer->addWidget(m_routineName);
    footer->addWidget(progress, 30);
    footer->addStretch(1);
    const auto addButton = [&](const QString& text, void (TablePane::*act)()) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(true);
        makeSnug(button);
        connect(button, &QPushButton::clicked, this, act);
        footer->addWidget(button);
        return button;
    };
    m_run = addButton(tr("&Run Again"), &TablePane::run);
    addButton(otherTable, &TablePane::otherTableWanted);
    m_needResults = {addButton(tr("C&opy"), &TablePane::copy),
                     addButton(tr("Save &as CSV…"), &TablePane::save)};
    return footer;
}

TablePane::Rows TablePane::rows() const
{
    return rowsOf(*m_model.table());
}

void TablePane::setRows(Rows rows)
{
    m_counting.cancel();
    m_answer.clear();
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    showTable(uncounted(std::move(rows)));
    Q_EMIT rowsChanged();
}

void TablePane::setRoutine(const Routine& routine)
{
    if (std::exchange(m_routine, routine) == routine)
        return;
    m_counting.cancel();
    m_answer.clear();
    showTable(uncounted(rows()));
}

void TablePane::showEvent(QShowEvent* /*event*/)
{
    if (!m_model.table()->countedWith && !m_model.table()->results.empty()
        && !m_counting.isRunning())
        run();
}

void TablePane::hideEvent(QHideEvent* /*event*/)
{
    m_play->finish();
}

void TablePane::run()
{
    const QHeaderView& header = *m_view->horizontalHeader();
    m_counting.start(
        [table = m_model.table(), routine = m_routine, column = header.sortIndicatorSection(),
         order = header.sortIndicatorOrder()](const Job::Context& context) {
            const Rows rows = rowsOf(*table);
            Rows suited = rows;
            std::erase_if(suited, [&](const TableRow& row) { return !suits(row, routine); });
            checkTableWork(suited, routine);
            const Table counted{runTable(rows, routine, context.stop, context.progress), routine};
            return column < 0 ? counted
                              : sorted(counted, static_cast<TableModel::Column>(column), order);
        },
        [this](Table table) {
            showTable(std::move(table));
            play();
        },
        [this](const auto& error) {
            refuse(tr("The table cannot be run with this routine. %1").arg(reasonOf(error)));
        });
    showFinding();
}

void TablePane::play()
{
    if (isVisible() && !m_session.settings().reducedMotion && !m_model.isSecret())
        m_play->start(m_view->playableCounts());
}

TablePane::Rows TablePane::unselectedRows() const
{
    const QItemSelection selection = m_view->selectionModel()->selection();
    Rows left = rows();
    for (const QItemSelectionRange& range : selection) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            left[static_cast<std::size_t>(row)].size = 0; // No row has this size.
    }
    std::erase_if(left, [](const TableRow& row) { return row.size == 0; });
    return left;
}

void TablePane::refuse(const QString& reason)
{
    m_answer = reason;
    m_answerTone = Notice::Tone::bad;
    showFinding();
}

void TablePane::inform(const QString& news)
{
    m_answer = news;
    m_answerTone = Notice::Tone::muted;
    showFinding();
}

void TablePane::showTable(Table table)
{
    if (!table.countedWith)
        m_play->finish();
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
        button->setEnabled(ready && !m_model.isSecret());
    m_routineName->say(m_model.isSecret() ? QString() : resultsAreFor(m_routine),
                       Notice::Tone::plain);
    QString note;
    if (m_counting.isRunning()) {
        m_finding->say(tr("Running…"));
    } else if (!ready) {
        m_finding->say(table.results.empty() ? tr("Add a size to count it") : tr("Not run"));
    } else if (m_model.isSecret()) {
        m_finding->say(tr("Hide Answer hides the counts"));
    } else {
        const TableSummary summary = summarize(table.results);
        const auto tone = summary.passed > 0 ? Notice::Tone::good : Notice::Tone::plain;
        m_finding->say(translated(tableFinding(table.results)),
                       summary.failed > 0 ? Notice::Tone::bad : tone);
        if (const auto limit = tableNote(table.results))
            note = translated(*limit);
    }
    fitToText(*m_finding);
    fitToText(*m_routineName);
    if (m_answer.isEmpty())
        m_note->say(note);
    else
        m_note->say(m_answer, m_answerTone);
    m_note->setHidden(m_note->text().isEmpty());
}

void TablePane::sort(int column, Qt::SortOrder order)
{
    if (column < 0)
        return;
    if (m_model.isSecret() && column != TableModel::size) {
        // The order of the rows would tell which counts are larger.
        m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
        return;
    }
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
        Plan plan = document.withDeck(Deck(m_model.resultIn(current.row()).row.size));
        if (before != m_routine)
            plan = {plan.deck, m_routine, plan.seed, plan.marks};
        document.edit(plan, tr("Open Row"));
        if (before != m_routine) {
            Q_EMIT remarked(
                tr("The routine on the stage is now “%1”, as in the table. Undo brings back “%2”.")
                    .arg(routineText(m_routine), routineText(before)));
        }
    } catch (const InputError& error) {
        refuse(translated(error));
    }
}

void TablePane::copy()
{
    if (!m_model.table()->countedWith || m_model.isSecret())
        return;
    const BusyCursor busy;
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(formatTable(m_model.table()->results, TableFormat::tabs)));
    Q_EMIT remarked(tr("Copied the table."));
}

void TablePane::save()
{
    askFileToSave(window(), tr("Save Table"), "table.csv", tr("CSV files (*.csv)"),
                  [this, shown = m_model.table()](const QString& path) {
                      attempt(window(), tr("The table was not written."), [&] {
                          writeFile(path, QByteArray::fromStdString(
                                              formatTable(shown->results, TableFormat::csv)));
                          Q_EMIT remarked(tr("Saved as %1.").arg(path));
                          Q_EMIT savedAsCsv();
                      });
                  });
}

} // namespace faro::ui

#include "moc_table_pane.cpp"
