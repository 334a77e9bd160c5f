#pragma once

#include "animated_move.h"

#include <faro/timeline.h>

#include <map>
#include <memory>

namespace faro::ui {

/// A cache of what one picture has read from a slow timeline. It saves computing the same values
/// again for hit tests, for the description and for the next picture. Only one thread may use it at
/// a time.
struct TimelineCache {
    std::map<Count, Snapshot> orders{};
    std::map<Count, AnimatedMove> moves{};
    std::map<Count, DeckSize> homeCounts{};

    /// The previous picture's cache. An entry is copied from it only if it is read again.
    std::shared_ptr<const TimelineCache> earlier{};
};

} // namespace faro::ui
