#include "magic/steps_model.h"

#include "common/notices.h"
#include "display_text.h"
#include "instruction.h"
#include "move_text.h"
#include "order_text.h"

#include <algorithm>

namespace faro::ui {

namespace {

/// The moves of a step whose check cards are listed.
constexpr std::size_t mostChecks = 8;

} // namespace

StepsModel::StepsModel(Session& session) : m_session(session), m_plan(session.plan())
{
    connect(&session, &Session::changed, this, &StepsModel::reload);
}

void StepsModel::reload()
{
    const Plan& plan = m_session.plan();
    if (plan.hasSameTimelineAs(m_plan) && plan.steps.has_value() == m_plan.steps.has_value()) {
        Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
        return;
    }
    beginResetModel();
    m_plan = plan;
    endResetModel();
}

bool StepsModel::showsCheckCards() const
{
    const auto& timeline = m_session.timeline();
    return m_plan.deck.hasPlayingCards() && timeline && timeline->isQuick()
           && m_plan.hasSameTimelineAs(m_session.plan());
}

StepsModel::Row StepsModel::rowAt(int row) const
{
    const Run& run = m_session.run();
    if (row == 0)
        return {.name = tr("Start: %1").arg(startName(run))};
    const auto index = static_cast<std::size_t>(row - 1);
    const Routine& routine = m_plan.routine();
    const Step& step = routine.steps()[index];
    Row result{QString::number(row), stepName(step), QString::fromStdString(step.comment())};
    const std::size_t first = routine.movesBefore(index);
    result.instruction = instructionFor(routine.moves()[first], m_plan.deck.size());
    if (!showsCheckCards())
        return result;

    // The cards are those of the round that the playhead is in. A single move can be played again
    // and again, but as a step it is made once.
    const unsigned moves = routine.length();
    const Count now = m_session.playback().drawnPlayhead().step;
    const Count last = now - (run.endsAt(now) || now == run.timeline()->lastStep() ? 1 : 0);
    const Count round =
        moves == 1 && !run.plan().repeatsUntilHome ? Count(0) : Count(last / moves * moves);
    for (std::size_t move = first; move < routine.movesBefore(index + 1); ++move) {
        const bool isNext = round + toCount(move) == now;
        const bool isListed = move < first + mostChecks;
        const auto card =
            isNext || isListed ? run.checkCardAfter(round + toCount(move)) : std::nullopt;
        const QString name = card ? cardText(m_plan.deck, static_cast<Card>(*card)) : QString();
        if (isNext || move == first)
            result.instruction = instructionFor(routine.moves()[move], m_plan.deck.size(), name);
        if (card && isListed && routine.movesBefore(index + 1) > first + 1) {
            result.nextCheck = isNext ? result.checkCards.size() : result.nextCheck;
            result.checkCards << name;
        }
    }
    return result;
}

StepsModel::Row StepsModel::longestRowAt(int row) const
{
    if (row == 0)
        return {};
    const auto index = static_cast<std::size_t>(row - 1);
    const Routine& routine = m_plan.routine();
    const std::size_t first = routine.movesBefore(index);
    const std::size_t moves = routine.movesBefore(index + 1) - first;
    const QString anyCard = showsCheckCards() ? "10♣" : "";
    Row longest{.comment = QString::fromStdString(routine.steps()[index].comment())};
    for (const Move& move : routine.moves().subspan(first, std::min(moves, mostChecks))) {
        const QString words = instructionFor(move, m_plan.deck.size(), anyCard);
        if (words.size() > longest.instruction.size())
            longest.instruction = words;
        if (moves > 1 && !anyCard.isEmpty() && words.contains(anyCard))
            longest.checkCards << anyCard;
    }
    return longest;
}

int StepsModel::rowCount(const QModelIndex& parent) const
{
    if (parent.isValid())
        return 0;
    return 1 + (m_plan.steps.has_value() ? static_cast<int>(m_plan.routine().steps().size()) : 0);
}

QVariant StepsModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const Row row = rowAt(index.row());
    QStringList parts{row.number.isEmpty() ? row.name : row.number + ". " + row.name, row.comment};
    if (!row.checkCards.empty())
        parts << tr("Check: %1").arg(row.checkCards.join(", "));
    parts << row.instruction;
    parts.removeAll({});
    return role == Qt::DisplayRole ? parts.join("; ") : plainToolTip(parts.join('\n'));
}

Qt::ItemFlags StepsModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsDragEnabled, index.row() > 0);
}

bool StepsModel::moveRows(const QModelIndex& /*sourceParent*/, int sourceRow, int /*count*/,
                          const QModelIndex& /*destinationParent*/, int destinationChild)
{
    const int to = std::max(1, destinationChild - (destinationChild > sourceRow ? 1 : 0));
    if (sourceRow > 0 && to != sourceRow)
        Q_EMIT stepDragged(static_cast<std::size_t>(sourceRow - 1),
                           static_cast<std::size_t>(to - 1));
    return true;
}

} // namespace faro::ui

#include "moc_steps_model.cpp"
