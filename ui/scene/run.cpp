#include "run.h"

#include "phases.h"

#include <faro/cycle_count.h>
#include <faro/limits.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace faro::ui {

struct Run::Reads {
    std::map<Count, Snapshot> orders;
    std::map<Count, AnimatedMove> transitions;
    std::map<Count, DeckSize> homeCounts;
};

Run::Run(Plan plan, std::shared_ptr<const Timeline> timeline)
    : m_plan(std::move(plan)), m_timeline(std::move(timeline))
{
    if (m_timeline)
        m_cycleCount = m_timeline->cycleCount();
    else if (m_plan.routine().isOnePerfectShuffle())
        m_cycleCount = faro::cycleCount(m_plan.deck.size(), m_plan.routine());
}

Run Run::of(const Plan& plan, std::uint64_t mostCardMoves, const std::stop_token& stop)
{
    return {plan, std::make_shared<const Timeline>(plan.deck, plan.routine(), plan.seed,
                                                   mostCardMoves, stop)};
}

Count Run::end() const
{
    return m_plan.endsAfterOneRound() ? endOfRound(0) : m_timeline->lastStep();
}

Count Run::endOfRound(const Count& step) const
{
    const unsigned moves = m_plan.routine().length();
    return (step / moves + 1) * moves;
}

Count Run::endOfPlay(const Count& step) const
{
    return m_plan.endsAfterOneRound() || m_plan.routine().isRandom() ? endOfRound(step) : end();
}

bool Run::endsAt(const Count& step) const
{
    return m_plan.endsAfterOneRound() && step > 0 && step % m_plan.routine().length() == 0;
}

Moment Run::stoppedAtItsEnd(Moment moment) const
{
    const Count last = end();
    if (Playhead{last} < moment.pictured) {
        moment.pictured = {last};
        moment.keepsPacketColorsBefore = moment.keepsPacketColorsAfter = false;
    }
    if (isRestoredAt(moment.pictured.arrival()))
        (moment.pictured.fraction > 0 ? moment.keepsPacketColorsAfter
                                      : moment.keepsPacketColorsBefore) = false;
    moment.reportedStep = std::min(moment.reportedStep, last);
    moment.span.steps = static_cast<int>(std::min(last, Count(moment.span.steps)).get_si());
    moment.span.first = std::min(moment.span.first, Count(last - moment.span.steps));
    return moment;
}

const Cycles* Run::cycles() const
{
    return m_timeline && !m_isSecret ? m_timeline->cycles() : nullptr;
}

template <class Kind, class Read>
auto Run::readOnce(Kind Reads::* kind, Count step, const Read& read) const
{
    throwIfCancelled(m_stop);
    if (m_plan.routine().isRandom())
        step = std::clamp(step, Count(0), Count(m_timeline->lastStep() + 1));
    if (!m_reads)
        return read(step);
    Kind& known = (*m_reads).*kind;
    if (const auto found = known.find(step); found != known.end())
        return found->second;
    const bool wasRead = m_earlierReads && ((*m_earlierReads).*kind).contains(step);
    return known.emplace(step, wasRead ? ((*m_earlierReads).*kind).at(step) : read(step))
        .first->second;
}

Snapshot Run::orderAt(const Count& step) const
{
    return readOnce(&Reads::orders, step,
                    [this](const Count& at) { return m_timeline->snapshotAt(at, m_stop); });
}

AnimatedMove Run::transitionAfter(const Count& step) const
{
    return readOnce(&Reads::transitions, step, [this](const Count& at) {
        return AnimatedMove(m_timeline->transitionAfter(at));
    });
}

DeckSize Run::cardsHomeAt(const Count& step) const
{
    return readOnce(&Reads::homeCounts, step,
                    [this](const Count& at) { return orderAt(at).cardsHome(); });
}

std::optional<Index> Run::checkCardAfter(const Count& step) const
{
    if (!m_plan.deck.hasPlayingCards())
        return {};
    const auto position = moveAfter(step).checkPosition(heldSize(m_plan.deck.size()));
    return position ? std::optional(orderAt(step).cardAt(*position)) : std::nullopt;
}

std::optional<Index> Run::nextCheckCard(const Count& step) const
{
    return endsAt(step) || step == m_timeline->lastStep() ? std::nullopt : checkCardAfter(step);
}

std::span<const Index> Run::soughtMarks() const
{
    const std::size_t marks = m_plan.marks.size();
    return std::span(m_plan.marks).first(isQuick() ? marks : std::min<std::size_t>(marks, 4));
}

void Run::useStacks(NamedDecks myDecks, bool numbersCards)
{
    m_myDecks = std::move(myDecks);
    m_stackNumbers.reset();
    if (!numbersCards || !m_timeline || m_plan.deck.size() > largestNamedDeck)
        return;
    if (auto numbers = stackNumbersOf(m_plan.deck, orderAt(endOfRound(0)).cards(), this->myDecks()))
        m_stackNumbers = std::make_shared<const StackNumbers>(std::move(*numbers));
}

std::span<const NamedDeck> Run::myDecks() const
{
    return m_myDecks ? std::span(*m_myDecks) : std::span<const NamedDeck>();
}

void Run::rememberReads(const Run& earlier)
{
    m_reads = std::make_shared<Reads>();
    // The earlier reads are copied, because the window goes on using them meanwhile.
    if (earlier.m_reads && earlier.m_timeline == m_timeline)
        m_earlierReads = std::make_shared<const Reads>(*earlier.m_reads);
}

bool Run::readsQuicklyAt(const Count& step) const
{
    return m_reads ? m_reads->orders.contains(step) : isQuick();
}

Playhead playheadAt(const Stop& stop, const Run& run, const ViewOptions& view)
{
    const std::vector<Phase> phases = phasesOf(run.moveAfter(stop.moves), view.turtleAndHare);
    if (stop.phases >= static_cast<double>(phases.size()))
        return {stop.moves + 1};
    const Phase& phase = phases[static_cast<std::size_t>(stop.phases)];
    return {stop.moves, std::lerp(phase.begin, phase.end, stop.phases - std::floor(stop.phases))};
}

Stop stopAt(const Moment& moment, const Run& run, const ViewOptions& view)
{
    const auto& [step, fraction] = moment.pictured;
    if (fraction == 0 && !(moment.keepsPacketColorsBefore && step > 0))
        return {step};
    const Count moves = moment.pictured.arrival() - 1;
    const std::vector<Phase> phases = phasesOf(run.moveAfter(moves), view.turtleAndHare);
    const double part = fraction == 0 ? 1 : fraction;
    const std::size_t phase = phaseAt(phases, part);
    return {moves, static_cast<double>(phase) + phases[phase].progress(part)};
}

} // namespace faro::ui
