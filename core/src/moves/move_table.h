#pragma once

#include <faro/move.h>

namespace faro::detail {

using From = std::span<const Card>;
using To = std::span<Card>;

/// A move's numbers, for a deck that they suit.
struct Amounts {
    Position first = 0; ///< Counted from the top. The deck's size if it was left out.
    std::optional<Position> second{};
    std::optional<Position> third{};
};

/// The order in which the cards move.
enum class Turns { fillFromTop, fillFromBottom, takeFromTop };

/// All that is known of a move. Move's accessors say what most fields mean.
struct MoveRow {
    std::string_view name;
    Message title;
    Message summary;
    Message caption;                       ///< %1 to %3 stand for its numbers.
    std::optional<Message> shortCaption{}; ///< For when its second number is left out, or is 0.
    MoveGroup group;
    Choreography choreography = Choreography::weave;
    Turns turns = Turns::fillFromTop;
    Picking picking = Picking::none;
    std::vector<Parameter> parameters{};
    void (*fixed)(From from, To to, const Amounts& amounts) = nullptr;
    void (*random)(From from, To to, const Picks& picks) = nullptr;

    /// Why numbers that are each in range do not suit the deck together, if they do not.
    std::optional<Message> (*objection)(DeckSize size, const Move::Numbers& numbers) = nullptr;

    Position (*cut)(Position size, const Amounts& amounts) = nullptr;
    bool hasCheckCard = false;
    std::optional<PerfectShuffle> perfect{};

    // How it looks, where the choreography does not say enough.

    /// The first position of a packet that is drawn from within the deck. The cut gives its length.
    Position (*packetStart)(const Amounts& amounts) = nullptr;

    /// The cards that go one at a time. The rest follow them as one block.
    Position (*singles)(Position size, const Amounts& amounts) = nullptr;

    bool makesPiles = false; ///< As many as its first number.

    /// If every other card goes under the deck, the number of cards that are dealt before the
    /// first.
    std::optional<Position> dealtBeforeUnder{};

    /// The exchanges that make the move, in order.
    std::vector<Swap> (*swaps)(Position size, const Amounts& amounts, const Picks& picks) = nullptr;

    bool risesBySwaps = false; ///< A turn is several swaps, ending with one of a place with itself.
    bool keepsRuns = false;    ///< Neighbours that stay together move as a packet.

    bool isEnumerated = false; ///< Its fairness is found from every sequence of picks.
};

std::span<const MoveRow> moveTable();

} // namespace faro::detail
