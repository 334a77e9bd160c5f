#include "moves/move_table.h"

#include "moves/fixed_moves.h"
#include "moves/random_moves.h"

namespace faro::detail {
namespace {

Position largerHalf(Position size, Position /*amount*/)
{
    return size - size / 2;
}

Position smallerHalf(Position size, Position /*amount*/)
{
    return size / 2;
}

Position theAmount(Position /*size*/, Position amount)
{
    return amount;
}

std::uint64_t oddAtOrBelow(DeckSize size)
{
    return (size - 1) | 1;
}

std::uint64_t oddAtOrAbove(DeckSize size)
{
    return size | 1;
}

} // namespace

std::span<const MoveRow> moveTable()
{
    using enum Choreography;
    static const std::vector<MoveRow> table{
        {.name = "out",
         .title = message("Out-shuffle"),
         .summary = message("top card stays on top"),
         .caption = message("One card from each half in turn, the top half first."),
         .fixed = outShuffle,
         .cut = largerHalf,
         .hasCheckCard = true,
         .modulus = oddAtOrBelow},
        {.name = "in",
         .title = message("In-shuffle"),
         .summary = message("top card goes second"),
         .caption = message("One card from each half in turn, the bottom half first."),
         .fixed = inShuffle,
         .cut = smallerHalf,
         .hasCheckCard = true,
         .modulus = oddAtOrAbove},
        {.name = "anti-out",
         .title = message("Anti-out"),
         .summary = message("undoes an out-shuffle"),
         .caption =
             message("Every second card is drawn out; the packet with the top card goes on top."),
         .choreography = unweave,
         .fixed = antiOut,
         .cut = largerHalf,
         .modulus = oddAtOrBelow},
        {.name = "anti-in",
         .title = message("Anti-in"),
         .summary = message("undoes an in-shuffle"),
         .caption =
             message("Every second card is drawn out; the packet with the top card goes beneath."),
         .choreography = unweave,
         .fixed = antiIn,
         .cut = smallerHalf,
         .modulus = oddAtOrAbove},
        {.name = "cut",
         .title = message("Cut"),
         .summary = message("top cards go to the bottom"),
         .caption = message("The two packets change places."),
         .choreography = packet,
         .takes = Takes::cardsEitherEnd,
         .numberTitle = message("Cards to cut"),
         .fixed = cutDeck,
         .cut = theAmount,
         .hasCheckCard = true},
        {.name = "reverse",
         .title = message("Reverse"),
         .summary = message("end for end"),
         .caption = message("The cards turn end for end, where they lie."),
         .choreography = packet,
         .takes = Takes::cardsOrAll,
         .numberTitle = message("Cards to reverse"),
         .fixed = reverseTop,
         .cut = theAmount},
        {.name = "weave-out",
         .title = message("Weave out"),
         .summary = message("a packet woven in, top card first"),
         .caption = message("The top %1 are woven into the rest, the top packet first."),
         .takes = Takes::cards,
         .numberTitle = message("Cards to weave"),
         .fixed = weaveOut,
         .cut = theAmount,
         .hasCheckCard = true},
        {.name = "weave-in",
         .title = message("Weave in"),
         .summary = message("a packet woven in, top card second"),
         .caption = message("The top %1 are woven into the rest, the bottom packet first."),
         .takes = Takes::cards,
         .numberTitle = message("Cards to weave"),
         .fixed = weaveIn,
         .cut = theAmount,
         .hasCheckCard = true},
        {.name = "deal",
         .title = message("Deal"),
         .summary = message("into piles, then gather them"),
         .caption =
             message("Dealt face down, %1 ways; the piles build side by side, the last on top."),
         .choreography = oneByOne,
         .turns = Turns::takeFromTop,
         .takes = Takes::piles,
         .numberTitle = message("Piles"),
         .fixed = dealPiles},
        {.name = "monge",
         .title = message("Monge shuffle"),
         .summary = message("over, then under"),
         .caption = message("Each card in turn goes above, then below, a new pile."),
         .choreography = oneByOne,
         .turns = Turns::takeFromTop,
         .fixed = monge},
        {.name = "milk",
         .title = message("Milk shuffle"),
         .summary = message("top with bottom"),
         .caption = message("The top and bottom cards drop as a pair onto a pile."),
         .choreography = oneByOne,
         .turns = Turns::fillFromBottom,
         .fixed = milk},
        {.name = "down-under",
         .title = message("Down-under"),
         .summary = message("down, then under"),
         .caption = message("One card goes down to the table, and the next under the deck."),
         .choreography = oneByOne,
         .turns = Turns::fillFromBottom,
         .fixed = downUnder},
        {.name = "fisher-yates",
         .title = message("Fisher–Yates"),
         .summary = message("random, and fair"),
         .caption = message("Each place in turn takes any one of the cards that are left."),
         .choreography = oneByOne,
         .random = fisherYates},
        {.name = "thinaso",
         .title = message("Thinaso"),
         .summary = message("random, nearest card"),
         .caption = message(
             "Pick any of the original slots, and take the nearest card that is still there."),
         .choreography = oneByOne,
         .picking = Picking::nearest,
         .random = thinasoMove},
        {.name = "redraw",
         .title = message("Redraw"),
         .summary = message("random, fair, wasteful"),
         .caption =
             message("Pick any of the original slots, again and again until one has a card."),
         .choreography = oneByOne,
         .picking = Picking::again,
         .random = redraw},
        {.name = "naive",
         .title = message("Naive swaps"),
         .summary = message("random, biased"),
         .caption =
             message("Each place is swapped with any place at all; here is where the cards end."),
         .choreography = oneByOne,
         .random = naive},
        {.name = "riffle",
         .title = message("Riffle"),
         .summary = message("random, as by hand"),
         .caption = message("Cards fall from either packet, more often from the thicker one."),
         .random = riffle},
    };
    return table;
}

} // namespace faro::detail
