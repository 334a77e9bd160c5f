#include "numbers/montgomery.h"

#include <faro/course.h>
#include <faro/number_theory.h>

#include <numeric>

namespace faro {

/// Some perfect shuffles, as the power of two by which they multiply each position's number.
class detail::Multiplication {
public:
    /// `times` is below the cycle count, `period`.
    Multiplication(const Move& shuffle, DeckSize size, std::uint64_t times, std::uint64_t period)
        : m_modulus(*shuffle.modulus(size)),
          m_topNumber(shuffle.perfect()->lead == Lead::top ? 0 : 1), m_ring(m_modulus),
          m_forwards(m_ring.powerOfTwo(times)), m_backwards(m_ring.powerOfTwo(period - times))
    {
        if (shuffle.perfect()->undone)
            std::swap(m_forwards, m_backwards);
    }

    Index forwards(Index position) const { return times(position, m_forwards); }
    Index backwards(Index position) const { return times(position, m_backwards); }

    /// A number stays if the modulus divides it × (factor − 1). The deck may have one place more
    /// or less than the modulus, and that one stays too.
    DeckSize fixedPoints(DeckSize size) const
    {
        return std::gcd(m_ring.subtract(m_forwards, m_ring.one()), m_modulus) + size - m_modulus;
    }

private:
    Index times(Index position, std::uint64_t factor) const
    {
        const std::uint64_t number = position + m_topNumber;
        return number == m_modulus ? position : m_ring.multiply(number, factor) - m_topNumber;
    }

    std::uint64_t m_modulus;
    std::uint64_t m_topNumber;
    Montgomery m_ring;
    std::uint64_t m_forwards;
    std::uint64_t m_backwards;
};

Index Snapshot::cardAt(Index position) const
{
    const Order* order = std::get_if<Order>(&m_rule);
    return order ? (*order)[static_cast<Position>(position)]
                 : std::get<1>(m_rule)->backwards(position);
}

Index Snapshot::positionOf(Index card) const
{
    const Order* order = std::get_if<Order>(&m_rule);
    return order ? order->positionOf(static_cast<Card>(card)) : std::get<1>(m_rule)->forwards(card);
}

DeckSize Snapshot::cardsHome() const
{
    if (!std::holds_alternative<Order>(m_rule))
        return std::get<1>(m_rule)->fixedPoints(m_size);
    DeckSize home = 0;
    for (Index position = 0; position < m_size; ++position)
        home += cardAt(position) == position ? 1U : 0U;
    return home;
}

std::vector<Card> Snapshot::cards() const
{
    std::vector<Card> all(heldSize(m_size));
    for (std::size_t position = 0; position < all.size(); ++position)
        all[position] = static_cast<Card>(cardAt(position));
    return all;
}

Transition::Transition(std::shared_ptr<const Passage> passage)
    : m_move(passage->move()), m_size(passage->size()), m_cut(passage->cut()),
      m_passage(std::move(passage))
{
}

Transition::Transition(const Move& perfectShuffle, DeckSize size)
    : m_move(perfectShuffle), m_size(size),
      m_cut(m_move.perfect()->lead == Lead::top ? size - size / 2 : size / 2),
      m_topParity(m_move.perfect()->lead == Lead::top ? 0 : 1), m_undone(m_move.perfect()->undone)
{
}

Index Transition::woven(Index position) const
{
    return position < m_cut ? 2 * position + m_topParity : 2 * (position - m_cut) + 1 - m_topParity;
}

Index Transition::unwoven(Index position) const
{
    return position / 2 + (position % 2 == m_topParity ? 0 : m_cut);
}

Index Transition::source(Index destination) const
{
    if (m_passage)
        return m_passage->source(static_cast<Position>(destination));
    return m_undone ? woven(destination) : unwoven(destination);
}

Index Transition::destination(Index source) const
{
    if (m_passage)
        return m_passage->destination(static_cast<Position>(source));
    return m_undone ? unwoven(source) : woven(source);
}

bool Transition::inTopPacket(Index source) const
{
    if (m_passage)
        return m_passage->inTopPacket(static_cast<Position>(source));
    return (m_undone ? destination(source) : source) < m_cut;
}

Index Transition::turnOf(Index source) const
{
    return m_passage ? m_passage->shownTurnOf(static_cast<Position>(source)) : destination(source);
}

Course::Course(Deck deck, Routine routine, Seed seed, std::uint64_t mostCardMoves,
               const std::stop_token& stop)
    : m_deck(std::move(deck)), m_routine(std::move(routine)), m_seed(seed)
{
    const auto modulus = m_routine.modulus(size());
    if (modulus && size() > limits::heldDeck)
        m_lastStep = toCount(orderOfTwo(*modulus));
    else
        m_lastStep = m_timeline.emplace(m_deck, m_routine, seed, mostCardMoves, stop).lastStep();
}

Course Course::byArithmetic(DeckSize size, const Routine& routine)
{
    const auto modulus = routine.modulus(size);
    if (!modulus)
        throw InputError(message("Only a single perfect shuffle can be followed by arithmetic."));
    Course course;
    course.m_deck = Deck(size);
    course.m_routine = routine;
    course.m_lastStep = toCount(orderOfTwo(*modulus));
    return course;
}

std::optional<Count> Course::cycleCount() const
{
    if (m_routine.isRandom())
        return {};
    return Count(m_lastStep / m_routine.length());
}

const Move& Course::moveAfter(const Count& step) const
{
    return m_timeline ? m_timeline->moveAfter(step) : m_routine.moves().front();
}

bool Course::isQuick() const
{
    // A replay starts from a checkpoint, some eight moves back.
    constexpr DeckSize largestQuickReplay = 2000;
    return m_routine.modulus(size()) || size() <= largestQuickReplay;
}

Snapshot Course::snapshotAt(const Count& step, const std::stop_token& stop) const
{
    if (!m_routine.modulus(size()))
        return {size(), m_timeline->replayTo(step, stop)};
    const Count times = (step % m_lastStep + m_lastStep) % m_lastStep;
    return {size(), std::make_shared<const detail::Multiplication>(
                        moveAfter(0), size(), toWord(times), toWord(m_lastStep))};
}

Transition Course::transitionAfter(const Count& step) const
{
    return m_routine.modulus(size()) ? Transition(moveAfter(step), size())
                                     : Transition(m_timeline->passageAfter(step));
}

} // namespace faro
