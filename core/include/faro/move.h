#pragma once

#include <faro/message.h>
#include <faro/permutation.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace faro {

namespace detail {
struct MoveRow;
}

/// One way to rearrange a deck: a row of the table of moves.
class Move {
public:
    /// Throws InputError if no move has this name, which is in lower case.
    explicit Move(std::string_view name);

    /// Every move, in the order of menus and help.
    static std::vector<Move> all();

    /// Its word in the notation: "out".
    std::string_view name() const;

    /// Its plain name: "Out-shuffle".
    Message title() const;

    /// What it does, in a phrase: "top card stays on top".
    Message summary() const;

    /// How the cards come to their places, in a sentence.
    Message caption() const;

    /// The number of cards in the top packet.
    Position cut(Position size) const;

    /// For a move that doubles or halves positions, the modulus in which it does so.
    std::optional<std::uint64_t> modulus(DeckSize size) const;

    /// Writes the deck that it makes of `from` into `to`, which is as long and does not overlap.
    void apply(std::span<const Card> from, std::span<Card> to) const;

    Permutation permutation(Position size) const;

    bool operator==(const Move&) const = default;

private:
    const detail::MoveRow* m_row = nullptr;
};

} // namespace faro
