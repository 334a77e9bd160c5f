#include "magic/steps_panel.h"

#include "common/icons.h"
#include "common/notices.h"
#include "dialogs/step_dialog.h"
#include "magic/step_delegate.h"
#include "order_text.h"
#include "step_editing.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>

#include <array>
#include <utility>

namespace faro::ui {

namespace {

enum class StepAction { change, repeat, up, down, remove };

} // namespace

StepsPanel::StepsPanel(Session& session)
    : m_session(session), m_toggle(new QAction(tr("&Steps"), this))
{
    m_toggle->setCheckable(true);
    m_toggle->setShortcut(Qt::Key_F7);
    connect(m_toggle, &QAction::triggered, this, [this](bool on) {
        m_session.setView(&ViewOptions::stepsPanel, on);
        if (isVisible())
            m_list->setFocus();
    });
    makeActions();
    connect(&session, &Session::changed, this, &StepsPanel::showScene);
    connect(&session.playback(), &Playback::moved, this, &StepsPanel::showPlayhead);
}

void StepsPanel::makeActions()
{
    const auto add = [this](const QString& text, const QList<QKeySequence>& keys,
                            const std::function<void(std::size_t)>& change) {
        auto* action = m_stepActions.emplace_back(new QAction(text, this));
        action->setShortcuts(keys);
        action->setEnabled(false);
        connect(action, &QAction::triggered, this, [this, change] { edit(change); });
        return action;
    };
    add(tr("&Change Step…"), {Qt::Key_Return, Qt::Key_Enter, Qt::Key_F2},
        [this](std::size_t index) { openStepDialog(window(), m_session, index); });
    add(tr("Repeat Step &Once More"), {Qt::Key_Plus}, [this](std::size_t index) {
        const Step step = m_session.plan().routine().steps()[index];
        const std::size_t end = m_session.plan().routine().movesBefore(index + 1);
        changeStep(m_session, index, parseRoutine(step.typed.body), step.repeats + 1,
                   QString::fromStdString(step.comment()));
        m_session.showMoves(
            {toCount(end),
             static_cast<int>(m_session.plan().routine().movesBefore(index + 1) - end)});
    });
    add(tr("Move Step &Up"), {Qt::CTRL | Qt::Key_Up}, [this](std::size_t index) {
        moveStep(m_session, index, index - 1);
    })->setIcon(iconOf(Glyph::up));
    add(tr("Move Step &Down"), {Qt::CTRL | Qt::Key_Down}, [this](std::size_t index) {
        moveStep(m_session, index, index + 1);
    })->setIcon(iconOf(Glyph::down));
    add(tr("D&elete Step"), {QKeySequence::Delete}, [this](std::size_t index) {
        removeStep(m_session, index);
    })->setIcon(iconOf(Glyph::cross));
}

void StepsPanel::edit(const std::function<void(std::size_t)>& change)
{
    m_session.setView(&ViewOptions::stepsPanel, true); // It stays, even if one step is left.
    if (const auto index = chosenStep(m_session))
        attempt(window(), tr("The step was not changed."), [&] { change(*index); });
}

void StepsPanel::showEvent(QShowEvent* event)
{
    SidePanel::showEvent(event);
    showEnding();
    showPlayhead();
}

QWidgetList StepsPanel::build()
{
    m_repeat = new QCheckBox;
    connect(m_repeat, &QCheckBox::clicked, this,
            [this](bool on) { m_session.document().setRepeatsUntilHome(on); });
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(7, 0, 0, 0);
    heading->addWidget(boldLabel(tr("Steps")), 1);
    heading->addWidget(m_repeat);

    m_model = new StepsModel(m_session);
    m_model->setParent(this);
    m_list = new QListView;
    prepareList(*m_list, tr("Steps"), m_stepActions);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setModel(m_model);
    m_list->setItemDelegate(new StepDelegate(this));
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!m_isFollowing && !chosen.empty())
                    chooseRow(chosen.front().top());
            });
    connect(m_list, &QListView::clicked, this,
            [this](const QModelIndex& index) { chooseRow(index.row()); });
    connect(m_list, &QListView::doubleClicked, m_stepActions.front(), &QAction::trigger);
    connect(m_model, &QAbstractItemModel::modelReset, this, &StepsPanel::showPlayhead);
    // Queued, since the list is still in the middle of the drop.
    connect(
        m_model, &StepsModel::stepDragged, this,
        [this](std::size_t index, std::size_t to) {
            edit([=, this](std::size_t) { moveStep(m_session, index, to); });
        },
        Qt::QueuedConnection);

    m_ending = new Notice;
    m_ending->setAccessibleDescription(tr("Ending"));
    m_ending->setContentsMargins(7, 0, 0, 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 8, 6, 6);
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(m_list, 1);
    column->addWidget(m_ending);
    column->addLayout(makeButtons());
    QWidgetList focusOrder{m_list, m_repeat};
    for (QPushButton* button : findChildren<QPushButton*>())
        focusOrder << button;
    return focusOrder;
}

QLayout* StepsPanel::makeButtons()
{
    auto* add = new QPushButton(tr("Add Step"));
    add->setAutoDefault(true);
    add->setIcon(iconOf(Glyph::down));
    add->setLayoutDirection(Qt::RightToLeft); // The arrow after the words.
    auto* moves = new QMenu(this);
    fillAddMenu(*moves, window(), m_session);
    connect(add, &QPushButton::clicked, this,
            [add, moves] { moves->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    auto* insert = new QAction(this);
    insert->setShortcut(Qt::Key_Insert);
    insert->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(insert, &QAction::triggered, add, &QPushButton::click);
    addAction(insert);

    auto* edits = new QHBoxLayout;
    edits->addWidget(add, 1);
    for (const StepAction action : {StepAction::up, StepAction::down, StepAction::remove})
        edits->addWidget(buttonFor(m_stepActions[static_cast<qsizetype>(action)]));
    return edits;
}

void StepsPanel::showScene()
{
    m_toggle->setChecked(m_session.showsSteps());
    setVisible(m_toggle->isChecked());
    showEnding();
    showPlayhead();
}

void StepsPanel::showEnding()
{
    if (!isVisible())
        return;
    const Plan& plan = m_session.plan();
    const auto& timeline = m_session.timeline();
    const unsigned moves = plan.routine().length();
    m_repeat->setText(plan.routine().isRandom() ? tr("Repeat") : tr("Repeat until home"));
    m_repeat->setChecked(!plan.endsAfterOneRound());
    m_repeat->setEnabled(moves > 1);
    const QString name = timeline && timeline->isQuick() && plan.steps.has_value()
                             ? stackName(m_session.run(), timeline->snapshotAt(moves))
                             : QString();
    if (!plan.steps)
        m_ending->say(tr("No steps yet, so Shuffle plays an out-shuffle."));
    else
        m_ending->say(name.isEmpty() ? name : tr("✓ Ends in %1").arg(name), Notice::Tone::good);
    m_ending->setVisible(!m_ending->text().isEmpty());
}

void StepsPanel::showPlayhead()
{
    const std::optional<std::size_t> chosen = chosenStep(m_session);
    const std::size_t steps = m_session.plan().routine().steps().size();
    const std::array enabled{true, true, chosen.value_or(0) > 0, chosen.value_or(0) + 1 < steps,
                             true};
    for (std::size_t i = 0; i < enabled.size(); ++i)
        m_stepActions[static_cast<qsizetype>(i)]->setEnabled(chosen && enabled[i]);
    if (!isVisible())
        return;

    const QScopedValueRollback following(m_isFollowing, true);
    const QModelIndex row = m_model->index(chosen ? static_cast<int>(*chosen) + 1 : 0);
    QItemSelectionModel& selection = *m_list->selectionModel();
    const bool isChosen = chosen || m_session.isStartChosen();
    if (selection.currentIndex() != row || selection.hasSelection() != isChosen)
        selection.setCurrentIndex(row, isChosen ? QItemSelectionModel::ClearAndSelect
                                                : QItemSelectionModel::Clear);
    const Count& drawn = m_session.playback().drawnPlayhead().step;
    if (std::exchange(m_shownStep, drawn) != drawn)
        m_list->viewport()->update();
}

void StepsPanel::chooseRow(int row)
{
    if (row == 0)
        m_session.chooseStart();
    else
        m_session.playback().goTo(
            toCount(m_session.plan().routine().movesBefore(static_cast<std::size_t>(row))));
}

void StepsPanel::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_list)
        m_list->scrollTo(m_list->currentIndex());
}

} // namespace faro::ui

#include "moc_steps_panel.cpp"
