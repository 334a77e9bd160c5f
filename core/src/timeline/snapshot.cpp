#include "numbers/montgomery.h"
#include "timeline/order.h"

#include <faro/timeline.h>

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

namespace faro {
namespace detail {
namespace {

/// Multiplies by one factor, modulo any number.
class Multiplier {
public:
    Multiplier(std::uint64_t base, std::uint64_t exponent, std::uint64_t modulus)
        : m_modulus(modulus)
    {
        Count power = toCount(base);
        mpz_powm(power.get_mpz_t(), power.get_mpz_t(), toCount(exponent).get_mpz_t(),
                 toCount(modulus).get_mpz_t());
        m_factor = toWord(power);
        if (modulus % 2 == 1)
            m_residue = m_ring.emplace(modulus).residue(m_factor);
    }

    std::uint64_t factor() const { return m_factor; }

    std::uint64_t times(std::uint64_t number) const
    {
        return m_ring ? m_ring->multiply(number, m_residue)
                      : static_cast<std::uint64_t>(Wide{number} * m_factor % m_modulus);
    }

private:
    std::uint64_t m_modulus;
    std::uint64_t m_factor = 0;
    std::optional<Montgomery> m_ring; ///< It spares a division, but only an odd modulus has one.
    std::uint64_t m_residue = 0;
};

/// Some perfect shuffles, as the power of their piles by which they multiply each position's
/// number.
class Multiplication final : public Order {
public:
    /// `times` is below the cycle count, `period`.
    Multiplication(const Move& shuffle, DeckSize size, std::uint64_t times, std::uint64_t period)
        : m_modulus(shuffle.modulus(size).value()),
          m_topNumber(shuffle.perfect()->lead == Lead::top ? 0 : 1),
          m_forwards(shuffle.perfect()->piles, times, m_modulus),
          m_backwards(shuffle.perfect()->piles, period - times, m_modulus)
    {
        if (shuffle.perfect()->undone)
            std::swap(m_forwards, m_backwards);
    }

    Index cardAt(Index position) const override { return times(position, m_backwards); }
    Index positionOf(Index card) const override { return times(card, m_forwards); }

    /// A number stays if the modulus divides it × (factor − 1). The deck may have one place more
    /// or less than the modulus, and that one stays too.
    DeckSize cardsHome(DeckSize size) const override
    {
        return std::gcd(m_forwards.factor() - 1, m_modulus) + size - m_modulus;
    }

private:
    Index times(Index position, const Multiplier& multiplier) const
    {
        const std::uint64_t number = position + m_topNumber;
        return number == m_modulus ? position : multiplier.times(number) - m_topNumber;
    }

    std::uint64_t m_modulus;
    std::uint64_t m_topNumber;
    Multiplier m_forwards;
    Multiplier m_backwards;
};

/// Any card is one or two look-ups away.
class LookUp final : public Order {
public:
    LookUp(std::shared_ptr<const Cycles> cycles, const Count& rounds, Replay::Cards replayed)
        : m_cycles(std::move(cycles)), m_sources(std::move(replayed))
    {
        if (m_cycles) {
            m_forwards = m_cycles->shift(rounds);
            m_backwards = m_cycles->shift(-rounds);
        }
    }

    Index cardAt(Index position) const override
    {
        const auto place = static_cast<Position>(position);
        const Position source = m_sources ? (*m_sources)[place] : place;
        return m_cycles ? m_cycles->advance(source, m_backwards) : source;
    }

    Index positionOf(Index card) const override
    {
        const auto start = static_cast<Position>(card);
        const Position source = m_cycles ? m_cycles->advance(start, m_forwards) : start;
        return m_sources
                   ? static_cast<Index>(std::ranges::find(*m_sources, source) - m_sources->begin())
                   : source;
    }

    std::vector<Card> cards(Position size) const override
    {
        return m_cycles && !m_sources ? m_cycles->advanceAll(m_backwards) : Order::cards(size);
    }

private:
    std::shared_ptr<const Cycles> m_cycles;
    Cycles::Shift m_forwards;
    Cycles::Shift m_backwards;
    Replay::Cards m_sources;
};

} // namespace

DeckSize Order::cardsHome(DeckSize size) const
{
    DeckSize home = 0;
    for (Index position = 0; position < size; ++position)
        home += cardAt(position) == position ? 1U : 0U;
    return home;
}

std::vector<Card> Order::cards(Position size) const
{
    std::vector<Card> all(size);
    for (Position position = 0; position < size; ++position)
        all[position] = static_cast<Card>(cardAt(position));
    return all;
}

std::shared_ptr<const Order> multipliedOrder(const Move& shuffle, DeckSize size,
                                             std::uint64_t times, std::uint64_t period)
{
    return std::make_shared<const Multiplication>(shuffle, size, times, period);
}

std::shared_ptr<const Order> replayedOrder(std::shared_ptr<const Cycles> cycles,
                                           const Count& rounds, Replay::Cards replayed)
{
    return std::make_shared<const LookUp>(std::move(cycles), rounds, std::move(replayed));
}

} // namespace detail

Index Snapshot::cardAt(Index position) const
{
    return m_order->cardAt(position);
}

Index Snapshot::positionOf(Index card) const
{
    return m_order->positionOf(card);
}

DeckSize Snapshot::cardsHome() const
{
    return m_order->cardsHome(m_size);
}

std::vector<Card> Snapshot::cards() const
{
    return m_order->cards(heldSize(m_size));
}

} // namespace faro
