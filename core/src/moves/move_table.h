#pragma once

#include <faro/move.h>
#include <faro/move_kind.h>

namespace faro::detail {

using From = std::span<const Card>;
using To = std::span<Card>;

/// A move's numbers, converted for a particular deck for which they are valid.
struct Amounts {
    /// The first number, counted from the top. It is the deck's size if the number was left out.
    Position first = 0;
    std::optional<Position> second{};
    std::optional<Position> third{};
    std::span<const std::int64_t> list{};
};

/// Where the performer cuts the deck, if the move has a cut.
enum class Cut { none, largerHalf, smallerHalf, atItsNumber, intoPiles };

/// What a move that picks among the original slots does when it finds one empty.
enum class Picking { none, nearest, again };

/// The definition of one move. Most fields are documented at the accessors of Move.
struct MoveRow {
    MoveKind kind;
    std::string_view name;
    Message title;
    Message summary;
    Message caption; ///< %1 to %3 stand for the move's numbers.
    /// The caption to use when the second number is left out or is 0.
    std::optional<Message> shortCaption{};
    MoveGroup group;
    Picking picking = Picking::none;
    std::vector<Parameter> parameters{};
    void (*fixed)(From from, To to, const Amounts& amounts) = nullptr;
    void (*random)(From from, To to, const Amounts& amounts, const Picks& picks) = nullptr;

    /// Returns the reason, if there is one, why numbers that are each in range are not valid
    /// together for the deck.
    std::optional<Message> (*objection)(DeckSize size, const Move::Numbers& numbers) = nullptr;

    /// This is set only for a move that takes a list. It throws InputError if the list is not valid
    /// for any deck.
    void (*checkList)(std::span<const std::int64_t> list) = nullptr;

    Cut cut = Cut::none;
    /// True if the move interleaves the two packets of its cut, or undoes such an interleaving.
    bool weaves = false;
    std::optional<PerfectShuffle> perfect{};

    /// Returns the swaps in order. This is set only for a move that is a series of swaps.
    std::vector<Swap> (*swaps)(Position size, const Amounts& amounts, const Picks& picks) = nullptr;

    /// True if the move's bias can be found by trying every sequence of picks.
    bool isEnumerated = false;
};

std::span<const MoveRow> moveTable();

} // namespace faro::detail
