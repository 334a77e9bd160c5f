#pragma once

#include <faro/timeline.h>

#include <functional>

namespace faro {

/// How fair one round of a random routine is.
struct Bias {
    Position size = 0;
    std::vector<double> positions{}; ///< The values of chance(), with a row for each `from`.
    /// The number of trials sampled. It is empty if the chances are exact.
    std::optional<std::uint64_t> trials{};
    /// The total variation distance from a fair shuffle, if it is known exactly.
    std::optional<double> distance{};

    /// Every order of the deck and its chance. It is filled only if the chances are exact and there
    /// are at most 4 cards.
    std::vector<std::pair<std::vector<Card>, double>> orders{};

    /// Returns the chance that the card that starts at `from` ends at `to`.
    double chance(Position from, Position to) const
    {
        return positions[std::size_t{from} * size + to];
    }

    /// Returns chance() as a multiple of the fair chance, moved towards 1 by as much as sampling
    /// error could account for. A fair shuffle gives 1 everywhere, in all but about one run in a
    /// hundred.
    double provenRatio(Position from, Position to) const;
};

/// Throws InputError if the routine is not random, if it is not valid for the deck, or if the deck
/// is larger than limits::biasDeck.
void checkHasBias(DeckSize size, const Routine& routine);

/// Runs a routine on a fresh deck again and again, and counts where the cards end.
class BiasSampler {
public:
    /// Throws as checkHasBias does.
    BiasSampler(DeckSize size, Routine routine, Seed seed);

    /// Runs more trials until there are `trials` in all. Each trial costs size × moves.
    void runUntil(std::uint64_t trials, const std::stop_token& stop = {});

    Bias result() const;

private:
    Position m_size;
    Routine m_routine;
    Seed m_seed;
    std::uint64_t m_trials = 0;
    std::vector<std::uint64_t> m_counts;
    std::optional<double> m_distance;
};

/// Returns the exact bias, found by trying every possible sequence of picks. The result is empty
/// unless the routine is a single move for which Move::isEnumerated is true, and there are at most
/// 7 cards.
std::optional<Bias> exactBias(DeckSize size, const Routine& routine,
                              const std::stop_token& stop = {});

/// Returns the bias after each number of moves in `moves`, repeating the routine as often as
/// necessary. A bias is exact where possible. Otherwise the bias after k moves is sampled with
/// `trials` / k trials, so that each costs about the same. Throws Cancelled, or as checkHasBias
/// does.
std::vector<Bias> biasesAlong(DeckSize size, const Routine& routine, Seed seed,
                              const StepSpan& moves, std::uint64_t trials,
                              const std::stop_token& stop = {},
                              const std::function<void(double)>& progress = {});

/// Returns the Bias that a fair shuffle has.
Bias fairBias(DeckSize size);

/// Returns one sentence that sums up the bias, such as "Ball 1 comes last in 14.4% of games; fair
/// is 1.3%."
Message biasFinding(const Bias& bias, const Deck& deck, const Routine& routine);

/// Returns the same sentence, but numbers the positions from `firstNumber` at the top.
Message biasFinding(const Bias& bias, const Deck& deck, const Routine& routine,
                    Position firstNumber);

} // namespace faro
