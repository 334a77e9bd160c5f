#pragma once

#include <faro/deck.h>
#include <faro/routine.h>
#include <faro/types.h>

#include <cstddef>
#include <optional>
#include <vector>

namespace faro::ui {

inline constexpr std::size_t mostMarks = 1000;

/// The steps of a routine that was typed or read from a file. A bare "out" is what Faro shows and
/// writes for a plan with no steps, so it gives none.
inline std::optional<Routine> stepsOf(const Routine& routine)
{
    return routine.text() == "out" ? std::nullopt : std::optional(routine);
}

/// What the user edits, and a .faro file holds.
struct Plan {
    Deck deck{8};
    /// Empty until the user gives a routine or adds a step.
    std::optional<Routine> steps{};
    Seed seed = 1;
    std::vector<Index> marks{}; ///< The marked cards, rising.
    bool repeatsUntilHome = false;
    /// The list that the deck was cut down from, or that jokers were added to. A saved file does
    /// not hold it, since it has cards that the user left out.
    std::optional<Deck> wholeList{};

    /// The routine that is played: the steps, or the out-shuffle if there are none.
    const Routine& routine() const
    {
        static const Routine outShuffle;
        return steps ? *steps : outShuffle;
    }

    bool endsAfterOneRound() const { return routine().length() > 1 && !repeatsUntilHome; }

    /// A routine counts as changed when its text is, so that a comment can be edited and undone.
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
