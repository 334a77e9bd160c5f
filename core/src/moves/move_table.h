#pragma once

#include <faro/move.h>

namespace faro::detail {

using From = std::span<const Card>;
using To = std::span<Card>;

/// The order in which the cards move.
enum class Turns { fillFromTop, fillFromBottom, takeFromTop };

/// All that is known of a move. Move's accessors say what most fields mean.
struct MoveRow {
    std::string_view name;
    Message title;
    Message summary;
    Message caption; ///< %1 to %3 stand for its numbers.
    MoveGroup group;
    Choreography choreography = Choreography::weave;
    Turns turns = Turns::fillFromTop;
    Picking picking = Picking::none;
    std::vector<Parameter> parameters{};
    void (*fixed)(From from, To to, Position amount) = nullptr;
    void (*random)(From from, To to, const Picks& picks) = nullptr;
    Position (*cut)(Position size, Position amount) = nullptr;
    bool hasCheckCard = false;
    std::optional<PerfectShuffle> perfect{};
};

std::span<const MoveRow> moveTable();

} // namespace faro::detail
