#pragma once

#include "moves/move_table.h"

#include <deque>
#include <map>
#include <memory>
#include <stop_token>

namespace faro::detail {

/// Finds the order of a deck after any number of moves, by replaying from the nearest earlier order
/// that it has kept. It keeps at most about 100 MB. It is not thread-safe.
class Replay {
public:
    using Cards = std::shared_ptr<const std::vector<Position>>;
    using Apply = std::function<void(std::uint64_t index, From from, To to)>;

    Replay(Position size, Apply apply);

    Cards after(std::uint64_t moves, const std::stop_token& stop = {});

private:
    void keepCheckpoint(std::uint64_t moves, const std::vector<Position>& cards);

    Apply m_apply;
    std::size_t m_mostCheckpoints;
    std::size_t m_mostRecent;
    /// The number of moves between checkpoints. It doubles when there are too many checkpoints.
    std::uint64_t m_stride = 8;
    std::map<std::uint64_t, Cards> m_checkpoints;
    /// The latest results, up to enough for one screen of the History view.
    std::deque<std::pair<std::uint64_t, Cards>> m_recent;
};

} // namespace faro::detail
