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
    std::span<const std::int64_t> list{};
};

/// Where the hands cut the deck, if they do.
enum class Cut { none, largerHalf, smallerHalf, atItsNumber };

/// What a move that picks among the original slots does when it finds one empty.
enum class Picking { none, nearest, again };

/// All that is known of a move. Move's accessors say what most fields mean.
struct MoveRow {
    std::string_view name;
    Message title;
    Message summary;
    Message caption;                       ///< %1 to %3 stand for its numbers.
    std::optional<Message> shortCaption{}; ///< For when its second number is left out, or is 0.
    MoveGroup group;
    Picking picking = Picking::none;
    std::vector<Parameter> parameters{};
    void (*fixed)(From from, To to, const Amounts& amounts) = nullptr;
    void (*random)(From from, To to, const Picks& picks) = nullptr;

    /// Why numbers that are each in range do not suit the deck together, if they do not.
    std::optional<Message> (*objection)(DeckSize size, const Move::Numbers& numbers) = nullptr;

    /// Only a move that takes a list has this. It throws InputError if the list suits no deck.
    void (*checkList)(std::span<const std::int64_t> list) = nullptr;

    Cut cut = Cut::none;
    bool weaves = false; ///< It interleaves the two packets of its cut, or undoes that.
    std::optional<PerfectShuffle> perfect{};

    /// For a move that is a series of exchanges, those exchanges in order.
    std::vector<Swap> (*swaps)(Position size, const Amounts& amounts, const Picks& picks) = nullptr;

    bool isEnumerated = false; ///< Its fairness is found from every sequence of picks.
};

std::span<const MoveRow> moveTable();

} // namespace faro::detail
