#pragma once

#include <faro/timeline.h>

#include <functional>

namespace faro {

/// How fair one round of a random routine is.
struct Bias {
    Position size = 0;
    std::vector<double> positions{};       ///< What chance() gives, a row for each `from`.
    std::optional<std::uint64_t> trials{}; ///< Empty where the chances are exact.
    std::optional<double> distance{}; ///< The total variation from fair, where it is known exactly.

    /// Where the chances are exact and there are at most 4 cards, every order and its chance.
    std::vector<std::pair<std::vector<Card>, double>> orders{};

    /// That the card that starts at `from` ends at `to`.
    double chance(Position from, Position to) const
    {
        return positions[std::size_t{from} * size + to];
    }

    /// That chance as a multiple of the fair one, moved towards 1 by as much as sampling alone
    /// could have moved it. A fair shuffle gives 1 everywhere, in all but about one run in a
    /// hundred.
    double provenRatio(Position from, Position to) const;
};

/// Throws InputError if the routine is fixed, does not suit the deck, or the deck is past
/// limits::biasDeck.
void checkHasBias(DeckSize size, const Routine& routine);

/// Runs a routine on a fresh deck again and again, and counts where the cards end.
class BiasSampler {
public:
    /// Throws as checkHasBias does.
    BiasSampler(DeckSize size, Routine routine, Seed seed);

    /// Brings the trials up to `trials`. Costs size × moves for each.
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

/// From every possible sequence of picks, for a single move that Move::isEnumerated, on at
/// most 7 cards; otherwise empty.
std::optional<Bias> exactBias(DeckSize size, const Routine& routine,
                              const std::stop_token& stop = {});

/// The bias after each of some numbers of moves, for which the routine goes round as often as need
/// be. It is exact where it can be, and otherwise k moves get `trials` / k trials, so each costs
/// about as much. Throws as checkHasBias does, or Cancelled.
std::vector<Bias> biasesAlong(DeckSize size, const Routine& routine, Seed seed,
                              const StepSpan& moves, std::uint64_t trials,
                              const std::stop_token& stop = {},
                              const std::function<void(double)>& progress = {});

/// That of a fair shuffle.
Bias fairBias(DeckSize size);

/// One plain sentence: "Ball 1 comes last in 14.4% of games; fair is 1.3%."
Message biasFinding(const Bias& bias, const Deck& deck, const Routine& routine);

/// The same, where the top position is called `firstNumber`.
Message biasFinding(const Bias& bias, const Deck& deck, const Routine& routine,
                    Position firstNumber);

} // namespace faro
