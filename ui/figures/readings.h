#pragma once

#include "animated_move.h"

#include <faro/timeline.h>

#include <map>
#include <memory>

namespace faro::ui {

/// What one picture has read of a slow timeline, so that pointing at the picture, describing it and
/// drawing its successor need not work anything out again. One thread at a time may use it.
struct Readings {
    std::map<Count, Snapshot> orders{};
    std::map<Count, AnimatedMove> moves{};
    std::map<Count, DeckSize> homeCounts{};

    /// Those of the picture before, which are taken over only if they are read again.
    std::shared_ptr<const Readings> earlier{};
};

} // namespace faro::ui
