#pragma once

#include <faro/deck.h>
#include <faro/picks.h>
#include <faro/routine.h>

#include <cstddef>
#include <optional>
#include <vector>

namespace faro::ui {

inline constexpr std::size_t mostMarks = 1000;

/// What the user edits, and a .faro file holds.
struct Plan {
    Deck deck{8};
    Routine routine{};
    Seed seed = 1;
    std::vector<Index> marks{}; ///< The marked cards, rising.
    bool repeatsUntilHome = false;
    /// Tells an `out` that was added as a step from the one that stands in for no steps at all.
    /// It is not stored.
    bool hasChosenOut = false;
    /// The list that the deck was cut down from, or that jokers were added to. A saved file does
    /// not hold it, since it has cards that the user left out.
    std::optional<Deck> wholeList{};

    bool hasSteps() const { return hasChosenOut || routine.text() != "out"; }
    bool endsAfterOneRound() const { return routine.length() > 1 && !repeatsUntilHome; }

    /// A routine counts as changed when its text is, so that a comment can be edited and undone.
    bool hasSameCourseAs(const Plan& other) const
    {
        return seed == other.seed && routine.text() == other.routine.text() && deck == other.deck;
    }

    bool operator==(const Plan& other) const
    {
        return marks == other.marks && repeatsUntilHome == other.repeatsUntilHome
               && hasChosenOut == other.hasChosenOut && wholeList == other.wholeList
               && hasSameCourseAs(other);
    }
};

} // namespace faro::ui
