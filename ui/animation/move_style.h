#pragma once

#include <faro/move.h>

namespace faro::ui {

/// The ways in which the stage can show a move. Each move has one.
enum class Style {
    weave,     ///< Packets part, spread out and are interleaved.
    packet,    ///< Packets part and slide past each other whole.
    deal,      ///< The cards go to a new row one at a time.
    swaps,     ///< Two cards at a time change places.
    search,    ///< A deal in which each card is first looked for among the slots.
    downUnder, ///< A deal in which cards go under the deck between those that go down.
};

/// How one move looks.
struct MoveStyle {
    /// Which card a deal moves next.
    enum class Order { fillsFromTop, fillsFromBottom, takesFromTop };

    /// What distinguishes the move from others of the same style.
    enum class Detail {
        none,
        drawsPacketOut, ///< The packet comes from inside the deck, so no cut is shown.
        /// The move's number says how many cards go singly. The rest follow as a block.
        dealsItsNumber,
        cutsPiles,  ///< The move's number says how many equal piles are woven together.
        makesPiles, ///< The move's first number says how many piles are dealt.
        keepsRuns,  ///< Neighbours that stay together move together.
        rises,      ///< A card moves up once for each heads of a coin.
        picksAgain, ///< After an empty slot comes a new pick, and not a search.
        underFirst, ///< The first card goes under, and not down.
    };

    Style style = Style::deal;
    Order order = Order::fillsFromTop;
    Detail detail = Detail::none;
    /// True if the move is shown as another move played backwards, as an anti-faro is.
    bool isBackwards = false;

    bool isUnweave() const { return style == Style::weave && isBackwards; }
    bool goesCardByCard() const { return style != Style::weave && style != Style::packet; }

    /// Returns whether the cut is shown, with the cards taking the colours of their packets.
    bool showsCut() const { return !goesCardByCard() && detail != Detail::drawsPacketOut; }
};

/// Returns how the move is shown. Down-under is shown as a deal in a deck of over 54 cards, or with
/// a count of over 10, which are too many to follow.
MoveStyle styleOf(const Move& move, DeckSize size = 0);

/// For a down-under deal, returns how many cards leave the top of the hand for each that goes down.
DeckSize cardsInATurn(const Move& move);

/// Returns how many cards move one at a time. Any others follow as one block.
DeckSize cardsMovedSingly(const Move& move, DeckSize size);

/// Returns the number of turns in which the cards move. This is also the number of clicks that the
/// move takes when stepping by card.
DeckSize turnCount(const Move& move, DeckSize size);

} // namespace faro::ui
