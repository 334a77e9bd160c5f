#pragma once

#include "moves/move_table.h"

#include <deque>
#include <map>
#include <memory>
#include <stop_token>

namespace faro::detail {

/// The deck after any number of moves, replayed from the nearest earlier deck that it has kept. It
/// keeps at most some 100 MB. It is not safe for two threads.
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
    std::uint64_t m_stride = 8; ///< Between checkpoints. It doubles when they are too many.
    std::map<std::uint64_t, Cards> m_checkpoints;
    std::deque<std::pair<std::uint64_t, Cards>> m_recent; ///< A screenful of History.
};

} // namespace faro::detail
