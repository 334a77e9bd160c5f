#pragma once

#include <faro/types.h>

#include <vector>

namespace faro::test {

/// Thinaso just as it is defined, probing slot by slot.
inline std::vector<Position> plainThinaso(Position size, const Picks& picks)
{
    std::vector<char> taken(size);
    std::vector<Position> order;
    while (order.size() < size) {
        const Position pick = picks(size);
        Position slot = pick;
        for (Position distance = 1; taken[slot] != 0; ++distance) {
            if (pick + distance < size && taken[pick + distance] == 0)
                slot = pick + distance;
            else if (distance <= pick)
                slot = pick - distance;
        }
        taken[slot] = 1;
        order.push_back(slot);
    }
    return order;
}

} // namespace faro::test
