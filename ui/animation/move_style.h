#pragma once

#include <faro/move.h>

namespace faro::ui {

/// The ways in which the stage can show a move. Each move has one.
enum class Style {
    weave,     ///< Packets part, spread out and are interleaved.
    packet,    ///< Packets part and slide past each other whole.
    deal,      ///< Each card in turn goes to a new row.
    swaps,     ///< Two cards at a time change places.
    search,    ///< A deal in which each card is first looked for among the slots.
    downUnder, ///< A deal in which every other card goes under the deck.
};

/// How one move looks.
struct MoveStyle {
    /// Which card a deal moves next.
    enum class Order { fillsFromTop, fillsFromBottom, takesFromTop };

    /// What sets the move apart from others of its style.
    enum class Detail {
        none,
        drawsPacketOut, ///< The packet comes from inside the deck, so no cut is shown.
        dealsItsNumber, ///< Only that many cards go singly, and the rest follow as a block.
        makesPiles,     ///< The cards go to as many piles as its first number.
        keepsRuns,      ///< Neighbours that stay together move together.
        rises,          ///< A card moves up once for each heads of a coin.
        picksAgain,     ///< An empty slot is followed by a new pick, and not by a search.
        underFirst,     ///< The first card goes under, and not down.
    };

    Style style = Style::deal;
    Order order = Order::fillsFromTop;
    Detail detail = Detail::none;
    bool isBackwards =
        false; ///< It is the plain move with time running backwards, as an anti-faro is.

    bool isUnweave() const { return style == Style::weave && isBackwards; }
    bool goesCardByCard() const { return style != Style::weave && style != Style::packet; }

    /// Whether the deck is seen to be cut, and the cards take the colours of their packets.
    bool showsCut() const { return !goesCardByCard() && detail != Detail::drawsPacketOut; }
};

/// A move that has no style of its own is shown as a deal. So is down-under in a deck of over 54
/// cards, which is too many to follow.
MoveStyle styleOf(const Move& move, DeckSize size = 0);

/// How many cards go one at a time. Any others follow as one block.
DeckSize cardsMovedSingly(const Move& move, DeckSize size);

/// The number of turns in which the cards move, and so the number of clicks when stepping by card.
DeckSize turnCount(const Move& move, DeckSize size);

} // namespace faro::ui
