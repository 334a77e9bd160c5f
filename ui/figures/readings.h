#pragma once

#include <faro/course.h>

#include <map>

namespace faro::ui {

/// The steps at which a figure reads the deck.
struct Needs {
    std::vector<Count> orders{};
    std::vector<Count> moves{}; ///< Each is the move after that step.
    std::vector<Count> homeCounts{};

    bool operator==(const Needs&) const = default;
};

/// What has been worked out of a course for a figure to read, so that painting never replays a
/// move. Cheap to copy. Asking for what it does not hold is a bug, and throws std::out_of_range.
class Readings {
public:
    /// For a worker that paints, as an export's does: each reading is worked out when it is asked
    /// for, and may throw Cancelled.
    static Readings onDemand(std::shared_ptr<const Course> course, std::stop_token stop = {});

    /// Just what is needed, reusing what this holds. Unless the course is quick, call it on a
    /// worker.
    Readings updated(const std::shared_ptr<const Course>& course, const Needs& needs,
                     const std::stop_token& stop = {}) const;

    bool holds(const Course& course, const Needs& needs) const;

    Snapshot orderAt(const Count& step) const;
    Transition moveAfter(const Count& step) const;
    DeckSize cardsHomeAt(const Count& step) const;

private:
    struct Contents {
        std::shared_ptr<const Course> course{};
        std::optional<std::stop_token> onDemand{};
        std::map<Count, Snapshot> orders{};
        std::map<Count, Transition> moves{};
        std::map<Count, DeckSize> homeCounts{};
    };

    std::shared_ptr<const Contents> m_contents = std::make_shared<const Contents>();
};

} // namespace faro::ui
