#pragma once

#include <faro/deck.h>
#include <faro/routine.h>
#include <faro/types.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace faro::ui {

inline constexpr std::size_t mostMarks = 1000;

/// Returns the value for Plan::steps of a routine that was typed or read from a file. A bare "out"
/// gives an empty result, because that is what Faro shows and writes for a plan with no routine
/// steps.
inline std::optional<Routine> stepsOf(const Routine& routine)
{
    return routine.text() == "out" ? std::nullopt : std::optional(routine);
}

/// A deck and what is done to it. This is what the user edits.
struct Plan {
    Deck deck{8};
    /// Empty until the user gives a routine or adds a routine step.
    std::optional<Routine> steps{};
    Seed seed = 1;
    std::vector<Index> marks{}; ///< The marked cards, in ascending order.
    bool repeatsUntilHome = false;
    /// The original list, if the deck was made by shortening it or by adding jokers. It is not
    /// saved in a file, because it may have cards that the user left out.
    std::optional<Deck> wholeList{};
    /// If the marks show what a slip displaced, the order that was meant. They go once the plan
    /// ends in it. It is not saved in a file.
    std::optional<Deck> meantOrder{};

    /// Returns the routine that is played: `steps`, or the out-shuffle if `steps` is empty.
    const Routine& routine() const
    {
        static const Routine outShuffle;
        return steps ? *steps : outShuffle;
    }

    bool isMarked(Index card) const { return std::ranges::binary_search(marks, card); }

    /// A routine of one move always repeats.
    bool endsAfterOneRound() const { return routine().length() > 1 && !repeatsUntilHome; }

    /// Returns whether the two plans have the same deck, routine and seed. Routines are compared by
    /// their text, so that editing a comment counts as a change and can be undone.
    bool hasSameTimelineAs(const Plan& other) const
    {
        return seed == other.seed && routine().text() == other.routine().text()
               && deck == other.deck;
    }

    bool operator==(const Plan& other) const
    {
        return marks == other.marks && repeatsUntilHome == other.repeatsUntilHome
               && steps.has_value() == other.steps.has_value() && wholeList == other.wholeList
               && hasSameTimelineAs(other);
    }
};

} // namespace faro::ui
