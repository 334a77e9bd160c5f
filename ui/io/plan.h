#pragma once

#include <faro/deck.h>
#include <faro/routine.h>

namespace faro::ui {

/// What the user edits, and a .faro file holds.
struct Plan {
    Deck deck{8};
    Routine routine{};

    bool operator==(const Plan&) const = default;
};

} // namespace faro::ui
