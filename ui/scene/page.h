#pragma once

#include "scene.h"

#include <QString>

#include <cstddef>
#include <vector>

namespace faro::ui {

/// These limits are far above what a teacher would write, and keep any lesson quick to open.
inline constexpr std::size_t mostLessonPages = 500;
inline constexpr std::size_t mostStops = 100;
inline constexpr std::size_t longestSentence = 2000;

/// A place on a timeline, in terms that do not depend on how long each phase is animated for.
struct Stop {
    Count moves{};
    /// The phases that have been played of the next move, with a fraction for one that is under
    /// way. After all of them the move is made, but its cards still have the colours of their
    /// packets.
    double phases = 0;

    bool operator==(const Stop&) const = default;
};

struct Page {
    Scene scene{};
    QString sentence{};
    Stop opening{};
    std::vector<Stop> stops{}; ///< Each press of the clicker plays on to the next of these.

    bool operator==(const Page&) const = default;
};

/// What a .faro file holds. An ordinary document is one page with no sentence.
struct Contents {
    std::vector<Page> pages{Page{}}; ///< It is never empty.
    QString title{};

    bool isLesson() const { return pages.size() > 1 || !pages.front().sentence.isEmpty(); }

    bool operator==(const Contents&) const = default;
};

} // namespace faro::ui
