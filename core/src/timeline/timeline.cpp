#include "timeline/order.h"
#include "timeline/replay.h"

#include <faro/cycle_count.h>
#include <faro/timeline.h>

#include <deque>
#include <mutex>
#include <utility>

namespace faro {
namespace {

/// The picks of the move at `index`, counted through all rounds; none for a fixed move.
Picks picksAt(const Routine& routine, Seed seed, std::uint64_t index)
{
    const std::size_t length = routine.moves().size();
    return routine.moves()[index % length].isRandom()
               ? seededPicks(seed, index / length, index % length)
               : Picks();
}

} // namespace

/// What a timeline has worked out lately. It changes no answer, only how long one takes.
class detail::ReplayedOrders {
public:
    ReplayedOrders(Position size, const Routine& routine, Seed seed)
        : m_replay(size, [routine, seed](std::uint64_t index, From from, To to) {
              routine.moves()[index % routine.moves().size()].apply(from, to,
                                                                    picksAt(routine, seed, index));
          })
    {
    }

    Replay::Cards after(std::uint64_t moves, const std::stop_token& stop)
    {
        const std::scoped_lock lock(m_mutex);
        return m_replay.after(moves, stop);
    }

    Transition transition(const Move& move, DeckSize size, std::uint64_t index, const Picks& picks)
    {
        constexpr std::size_t kept = 3; // One step's, and those on either side of it.
        const std::scoped_lock lock(m_mutex);
        for (const auto& [knownIndex, known] : m_transitions) {
            if (move.isRandom() ? knownIndex == index : known.move() == move)
                return known;
        }
        if (m_transitions.size() == kept)
            m_transitions.pop_front();
        return m_transitions.emplace_back(index, Transition(move, size, picks)).second;
    }

private:
    std::mutex m_mutex;
    Replay m_replay;
    std::deque<std::pair<std::uint64_t, Transition>> m_transitions;
};

Timeline::Timeline(Deck deck, Routine routine, Seed seed, std::uint64_t mostCardMoves,
                   const std::stop_token& stop)
    : m_deck(std::move(deck)), m_routine(std::move(routine)), m_seed(seed)
{
    if (m_routine.isOnePerfectShuffle()) {
        m_lastStep = faro::cycleCount(size(), m_routine);
        if (size() <= limits::heldDeck) {
            // Arithmetic finds the next place in about half the time that a table of them takes.
            const Snapshot once = snapshotAt(1, stop);
            m_cycles =
                std::make_shared<const Cycles>(Cycles(heldSize(size()), [&once](Position position) {
                    return static_cast<Position>(once.positionOf(position));
                }));
        }
        return;
    }
    m_routine.check(size(), 1, mostCardMoves);
    m_replayed = std::make_shared<detail::ReplayedOrders>(heldSize(size()), m_routine, seed);
    const unsigned length = m_routine.length();
    const detail::Replay::Cards firstRound = m_replayed->after(length, stop);
    if (m_routine.isRandom()) {
        m_lastStep = toCount(mostCardMoves / (size() * length) * length);
    } else {
        m_cycles = std::make_shared<const Cycles>(Permutation(*firstRound));
        m_lastStep = m_cycles->order() * length;
    }
}

Timeline Timeline::withoutCycles(DeckSize size, const Routine& routine)
{
    if (!routine.isOnePerfectShuffle())
        throw InputError(message("Only a single perfect shuffle can be followed by arithmetic."));
    Timeline timeline;
    timeline.m_deck = Deck(size);
    timeline.m_routine = routine;
    timeline.m_lastStep = faro::cycleCount(size, routine);
    return timeline;
}

std::optional<Count> Timeline::cycleCount() const
{
    if (m_routine.isRandom())
        return {};
    return Count(m_lastStep / m_routine.length());
}

const Move& Timeline::moveAfter(const Count& step) const
{
    return m_routine.moves()[mpz_fdiv_ui(step.get_mpz_t(), m_routine.length())];
}

bool Timeline::isQuick() const
{
    // A replay starts from a checkpoint, some eight moves back.
    constexpr DeckSize largestQuickReplay = 2000;
    return !m_replayed || size() <= largestQuickReplay;
}

std::uint64_t Timeline::replayIndex(const Count& step) const
{
    const unsigned length = m_routine.length();
    if (!m_routine.isRandom())
        return mpz_fdiv_ui(step.get_mpz_t(), length);
    if (step < 0 || step > m_lastStep + length)
        throw InputError(message("A random routine runs forwards only, for at most %1 move(s).",
                                 toWord(m_lastStep)));
    return toWord(step);
}

Snapshot Timeline::snapshotAt(const Count& step, const std::stop_token& stop) const
{
    if (!m_replayed) {
        const Count times = (step % m_lastStep + m_lastStep) % m_lastStep;
        return {size(),
                detail::multipliedOrder(moveAfter(0), size(), toWord(times), toWord(m_lastStep))};
    }
    const std::uint64_t index = replayIndex(step);
    return {size(), detail::replayedOrder(m_cycles, (step - toCount(index)) / m_routine.length(),
                                          index > 0 ? m_replayed->after(index, stop) : nullptr)};
}

Transition Timeline::transitionAfter(const Count& step) const
{
    if (!m_replayed)
        return {moveAfter(step), size()};
    const std::uint64_t index = replayIndex(step);
    return m_replayed->transition(moveAfter(step), size(), index,
                                  picksAt(m_routine, m_seed, index));
}

} // namespace faro
