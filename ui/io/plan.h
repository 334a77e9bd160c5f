#pragma once

#include <faro/deck.h>
#include <faro/routine.h>

namespace faro::ui {

/// What the user edits, and a .faro file holds.
struct Plan {
    Deck deck{8};
    Routine routine{};
    Seed seed = 1;

    /// A routine counts as changed when its text is, so that a comment can be edited and undone.
    bool operator==(const Plan& other) const
    {
        return seed == other.seed && routine.text() == other.routine.text() && deck == other.deck;
    }
};

} // namespace faro::ui
