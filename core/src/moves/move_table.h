#pragma once

#include <faro/move.h>

namespace faro::detail {

using From = std::span<const Card>;
using To = std::span<Card>;

/// Which numbers a move takes, for a deck of N.
enum class Takes {
    nothing,
    cards,          ///< 0 to N.
    cardsOrAll,     ///< 0 to N; N if there is none.
    cardsEitherEnd, ///< −N to N.
    piles,          ///< 1 to N.
};

/// The order in which the cards move.
enum class Turns { fillFromTop, fillFromBottom, takeFromTop };

/// All that is known of a move. Move's accessors say what most fields mean.
struct MoveRow {
    std::string_view name;
    Message title;
    Message summary;
    Message caption; ///< %1 stands for its number.
    Choreography choreography = Choreography::weave;
    Turns turns = Turns::fillFromTop;
    Picking picking = Picking::none;
    Takes takes = Takes::nothing;
    Message numberTitle{};
    void (*fixed)(From from, To to, Position amount) = nullptr;
    void (*random)(From from, To to, const Picks& picks) = nullptr;
    Position (*cut)(Position size, Position amount) = nullptr;
    bool hasCheckCard = false;
    std::uint64_t (*modulus)(DeckSize size) = nullptr;
};

std::span<const MoveRow> moveTable();

} // namespace faro::detail
