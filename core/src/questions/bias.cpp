#include <faro/bias.h>
#include <faro/message.h>
#include <faro/riffle_distance.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>
#include <numeric>

namespace faro {
namespace {

constexpr DeckSize largestExactDeck = 7;
constexpr Position largestListedDeck = 4;

std::vector<Card> freshDeck(DeckSize size)
{
    std::vector<Card> deck(size);
    std::iota(deck.begin(), deck.end(), Card{0});
    return deck;
}

/// Every sequence of picks in turn, like the wheels of an odometer. A wheel is added when a move
/// asks for it, so a sequence may end early.
class Odometer {
public:
    Position operator()(Position bound)
    {
        if (m_next == m_wheels.size())
            m_wheels.push_back({0, bound});
        return m_wheels[m_next++].value;
    }

    /// How many sequences as likely as this one would make up all of them.
    double odds() const
    {
        double product = 1;
        for (const Wheel& wheel : m_wheels)
            product *= wheel.bound;
        return product;
    }

    /// False after the last.
    bool advance()
    {
        m_next = 0;
        while (!m_wheels.empty() && ++m_wheels.back().value == m_wheels.back().bound)
            m_wheels.pop_back();
        return !m_wheels.empty();
    }

private:
    struct Wheel {
        Position value = 0;
        Position bound = 0;
    };

    std::vector<Wheel> m_wheels;
    std::size_t m_next = 0;
};

Message percent(double chance)
{
    std::array<char, 16> digits{};
    const auto end = std::to_chars(digits.begin(), digits.end(), 100 * chance,
                                   std::chars_format::fixed, chance < 0.01 ? 2 : 1);
    return message("%1%", Message{nullptr, {}, std::string(digits.begin(), end.ptr), true});
}

/// Bernstein's inequality, with the one chance in a hundred shared among all the cells.
double surpriseOf(Position size)
{
    return std::log(200.0 * size * size);
}

/// How far sampling alone can move a cell, as a multiple of the fair chance.
double noiseOf(Position size, std::uint64_t trials)
{
    const double expected = static_cast<double>(trials) / size;
    const double surprise = surpriseOf(size);
    return (std::sqrt(2 * surprise * expected) + 2 * surprise / 3) / expected;
}

/// The trials at which the noise falls below 1. With fewer, a cell that is never hit looks fair.
std::uint64_t fewestTrials(Position size)
{
    const double expected = surpriseOf(size) * (5.0 / 3 + std::sqrt(7.0 / 3));
    return static_cast<std::uint64_t>(expected * size) + 1;
}

Message unfairFinding(const std::string& card, Position to, Position size, bool isBingo,
                      const Message& chance, Position firstNumber)
{
    const Message fair = percent(1.0 / size);
    if (to + 1 == size) {
        return isBingo
                   ? message("Ball %1 comes last in %2 of games; fair is %3.", card, chance, fair)
                   : message("Card %1 ends at the bottom with a chance of %2; fair is %3.", card,
                             chance, fair);
    }
    return isBingo ? message("Ball %1 is call number %4 in %2 of games; fair is %3.", card, chance,
                             fair, to + 1)
                   : message("Card %1 ends at position %4 with a chance of %2; fair is %3.", card,
                             chance, fair, to + firstNumber);
}

} // namespace

double Bias::provenRatio(Position from, Position to) const
{
    const double ratio = chance(from, to) * size;
    if (!trials)
        return std::abs(ratio - 1) < 1e-12 ? 1 : ratio;
    const double noise = noiseOf(size, *trials);
    return ratio > 1 ? std::max(1.0, ratio - noise) : std::min(1.0, ratio + noise);
}

void checkHasBias(DeckSize size, const Routine& routine)
{
    biasSize(size);
    if (!routine.isRandom())
        throw InputError(message(
            "This routine is fixed, so it has no bias to measure. Try “thinaso” or “riffle*7”."));
    routine.check(size);
}

BiasSampler::BiasSampler(DeckSize size, Routine routine, Seed seed)
    : m_size(biasSize(size)), m_routine(std::move(routine)), m_seed(seed), m_counts(size * size)
{
    checkHasBias(size, m_routine);
}

void BiasSampler::runUntil(std::uint64_t trials, const std::stop_token& stop)
{
    if (const auto riffles = rifflesIn(m_routine); riffles && !m_distance)
        m_distance = RiffleDistance(m_size, stop).after(*riffles, stop);
    const auto moves = m_routine.moves();
    std::vector<Card> deck(m_size);
    std::vector<Card> next(m_size);
    for (; m_trials < trials; ++m_trials) {
        std::iota(deck.begin(), deck.end(), Card{0});
        for (std::size_t i = 0; i < moves.size(); ++i) {
            throwIfCancelled(stop);
            moves[i].apply(deck, next, seededPicks(m_seed, m_trials, i));
            deck.swap(next);
        }
        for (Position position = 0; position < m_size; ++position)
            ++m_counts[std::size_t{deck[position]} * m_size + position];
    }
}

Bias BiasSampler::result() const
{
    Bias bias{.size = m_size, .trials = m_trials, .distance = m_distance};
    for (const std::uint64_t count : m_counts)
        bias.positions.push_back(static_cast<double>(count)
                                 / static_cast<double>(std::max<std::uint64_t>(m_trials, 1)));
    return bias;
}

std::optional<Bias> exactBias(DeckSize size, const Routine& routine, const std::stop_token& stop)
{
    if (countedSize(size) > largestExactDeck || routine.moves().size() > 1
        || !routine.moves().front().isEnumerated())
        return {};
    std::map<std::vector<Card>, double> ways;
    const std::vector<Card> start = freshDeck(size);
    std::vector<Card> order(size);
    Odometer odometer;
    const Picks picks = std::ref(odometer);
    double total = 0;
    double firstOdds = 0; // Chances are counted in these, so that the sums are exact.
    do {
        throwIfCancelled(stop);
        routine.moves().front().apply(start, order, picks);
        firstOdds = total == 0 ? odometer.odds() : firstOdds;
        const double weight = firstOdds / odometer.odds();
        ways[order] += weight;
        total += weight;
    } while (odometer.advance());

    Bias bias{static_cast<Position>(size), std::vector<double>(size * size)};
    const double orders = Count(factorial(toCount(size))).get_d();
    double excess = 0;
    order = start;
    do {
        const double count = ways[order];
        excess += std::max(0.0, count * orders - total);
        for (Position position = 0; position < size; ++position)
            bias.positions[order[position] * size + position] += count;
        if (size <= largestListedDeck)
            bias.orders.emplace_back(order, count / total);
    } while (std::ranges::next_permutation(order).found);
    for (double& chance : bias.positions)
        chance /= total;
    bias.distance = excess / (orders * total);
    return bias;
}

Message biasFinding(const Bias& bias, const Deck& deck, const Routine& routine)
{
    return biasFinding(bias, deck, routine, 1);
}

Message biasFinding(const Bias& bias, const Deck& deck, const Routine& routine,
                    Position firstNumber)
{
    Position from = 0;
    Position to = 0;
    double worst = 0;
    for (Position cell = 0; cell < bias.size * bias.size; ++cell) {
        const double gap = std::abs(bias.provenRatio(cell / bias.size, cell % bias.size) - 1);
        if (gap > worst) {
            worst = gap;
            from = cell / bias.size;
            to = cell % bias.size;
        }
    }
    if (worst > 0) {
        const bool isBingo = deck.isNumbered() && (bias.size == 75 || bias.size == 90)
                             && routine.moves().size() == 1;
        return unfairFinding(deck.label(from), to, bias.size, isBingo,
                             percent(bias.chance(from, to)), firstNumber);
    }
    if (bias.distance == 0.0 && !bias.trials)
        return message("Exactly fair: every order is equally likely.");
    constexpr double leastShown = 0.00005; // Any less would be written as 0.00%.
    if (bias.distance.value_or(0) >= leastShown)
        return message("These trials show no bias in any one card, but the whole order is %1 of "
                       "the way from fair to fixed.",
                       percent(*bias.distance));
    if (bias.trials && *bias.trials < fewestTrials(bias.size))
        return message(
            "Too few trials to tell whether there is a bias: %1 card(s) need at least %2.",
            bias.size, fewestTrials(bias.size));
    return message(
        "No bias shows in %1 trial(s): each card reaches each position about %2 of the time.",
        bias.trials.value_or(0), percent(1.0 / bias.size));
}

} // namespace faro
