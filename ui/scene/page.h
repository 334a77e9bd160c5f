#pragma once

#include "scene.h"

#include <QString>

#include <cstddef>
#include <vector>

namespace faro::ui {

/// These limits are far above what a teacher would write, and keep any lesson quick to open.
inline constexpr std::size_t mostLessonPages = 500;
inline constexpr std::size_t mostPresses = 100;
inline constexpr std::size_t longestSentence = 1000;

/// A place on a timeline, in terms that do not depend on how long each phase is animated for.
struct Stop {
    Count moves{};
    /// The phases that have been played of the next move, with a fraction for one that is under
    /// way. After all of them the move is made, but its cards still have the colours of their
    /// packets.
    double phases = 0;

    bool operator==(const Stop&) const = default;
};

/// How far one press of the clicker plays. `firstHome` is until either deck of Compare is home.
enum class Plays { nothing, card, phase, shuffle, firstHome, home };

struct Page {
    Scene scene{};
    QString sentence{}; ///< One paragraph of plain text.
    Stop opening{};
    Plays plays = Plays::nothing;
    std::size_t presses = 1; ///< How many presses play, before the next one turns the page.

    bool operator==(const Page&) const = default;
};

/// What a .faro file holds. An ordinary document is one page with no sentence.
struct Contents {
    std::vector<Page> pages{Page{}}; ///< It is never empty.
    QString title{};

    bool isLesson() const { return pages.size() > 1 || !pages.front().sentence.isEmpty(); }

    bool operator==(const Contents&) const = default;
};

/// Returns the text as one paragraph. Throws InputError if it is too long for a page.
QString checkedSentence(const QString& text);

} // namespace faro::ui
