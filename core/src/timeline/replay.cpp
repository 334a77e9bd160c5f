#include "timeline/replay.h"

#include <faro/message.h>

#include <algorithm>
#include <numeric>

namespace faro::detail {

Replay::Replay(Position size, Apply apply)
    : m_apply(std::move(apply)), m_mostCheckpoints(std::min<std::size_t>(8'000'000 / size, 2048)),
      m_mostRecent(std::min<std::size_t>(16'000'000 / size, 64))
{
    std::vector<Position> start(size);
    std::iota(start.begin(), start.end(), Position{0});
    m_checkpoints[0] = std::make_shared<const std::vector<Position>>(std::move(start));
}

Replay::Cards Replay::after(std::uint64_t moves, const std::stop_token& stop)
{
    std::pair<std::uint64_t, Cards> nearest = *std::prev(m_checkpoints.upper_bound(moves));
    for (const auto& recent : m_recent) {
        if (recent.first > nearest.first && recent.first <= moves)
            nearest = recent;
    }
    if (nearest.first == moves)
        return nearest.second;

    std::vector<Position> cards = *nearest.second;
    std::vector<Position> next(cards.size());
    for (std::uint64_t index = nearest.first; index < moves;) {
        throwIfCancelled(stop);
        m_apply(index, cards, next);
        cards.swap(next);
        if (++index % m_stride == 0)
            keepCheckpoint(index, cards);
    }
    if (m_recent.size() == m_mostRecent)
        m_recent.pop_front();
    return m_recent
        .emplace_back(moves, std::make_shared<const std::vector<Position>>(std::move(cards)))
        .second;
}

void Replay::keepCheckpoint(std::uint64_t moves, const std::vector<Position>& cards)
{
    m_checkpoints[moves] = std::make_shared<const std::vector<Position>>(cards);
    if (m_checkpoints.size() > m_mostCheckpoints) {
        m_stride *= 2;
        std::erase_if(m_checkpoints,
                      [this](const auto& checkpoint) { return checkpoint.first % m_stride != 0; });
    }
}

} // namespace faro::detail
