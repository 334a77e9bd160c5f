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

} // namespace

std::span<const MoveRow> moveTable()
{
    using enum Choreography;
    using enum Parameter::Range;
    static const std::vector<MoveRow> table{
        {.name = "out",
         .title = message("Out-shuffle"),
         .summary = message("top card stays on top"),
         .caption = message("One card from each half in turn, the top half first."),
         .group = MoveGroup::perfect,
         .fixed = outShuffle,
         .cut = largerHalf,
         .hasCheckCard = true,
         .perfect = PerfectShuffle{Lead::top}},
        {.name = "in",
         .title = message("In-shuffle"),
         .summary = message("top card goes second"),
         .caption = message("One card from each half in turn, the bottom half first."),
         .group = MoveGroup::perfect,
         .fixed = inShuffle,
         .cut = smallerHalf,
         .hasCheckCard = true,
         .perfect = PerfectShuffle{Lead::bottom}},
        {.name = "anti-out",
         .title = message("Anti-out"),
         .summary = message("undoes an out-shuffle"),
         .caption =
             message("Every second card is drawn out; the packet with the top card goes on top."),
         .group = MoveGroup::perfect,
         .choreography = unweave,
         .fixed = antiOut,
         .cut = largerHalf,
         .perfect = PerfectShuffle{Lead::top, true}},
        {.name = "anti-in",
         .title = message("Anti-in"),
         .summary = message("undoes an in-shuffle"),
         .caption =
             message("Every second card is drawn out; the packet with the top card goes beneath."),
         .group = MoveGroup::perfect,
         .choreography = unweave,
         .fixed = antiIn,
         .cut = smallerHalf,
         .perfect = PerfectShuffle{Lead::bottom, true}},
        {.name = "cut",
         .title = message("Cut"),
         .summary = message("top cards go to the bottom"),
         .caption = message("The two packets change places."),
         .group = MoveGroup::packets,
         .choreography = packet,
         .parameters = {{.letter = "K", .title = message("Cards to cut"), .range = eitherEnd}},
         .fixed = cutDeck,
         .cut = theAmount,
         .hasCheckCard = true},
        {.name = "reverse",
         .title = message("Reverse"),
         .summary = message("end for end"),
         .caption = message("The cards turn end for end, where they lie."),
         .group = MoveGroup::packets,
         .choreography = packet,
         .parameters = {{.letter = "K",
                         .title = message("Cards to reverse"),
                         .ifAbsent = message("all")}},
         .fixed = reverseTop,
         .cut = theAmount},
        {.name = "weave-out",
         .title = message("Weave out"),
         .summary = message("a packet woven in, top card first"),
         .caption = message("The top %1 are woven into the rest, the top packet first."),
         .group = MoveGroup::packets,
         .parameters = {{.letter = "K", .title = message("Cards to weave")}},
         .fixed = weaveOut,
         .cut = theAmount,
         .hasCheckCard = true},
        {.name = "weave-in",
         .title = message("Weave in"),
         .summary = message("a packet woven in, top card second"),
         .caption = message("The top %1 are woven into the rest, the bottom packet first."),
         .group = MoveGroup::packets,
         .parameters = {{.letter = "K", .title = message("Cards to weave")}},
         .fixed = weaveIn,
         .cut = theAmount,
         .hasCheckCard = true},
        {.name = "deal",
         .title = message("Deal"),
         .summary = message("into piles, then gather them"),
         .caption =
             message("Dealt face down, %1 ways; the piles build side by side, the last on top."),
         .group = MoveGroup::deals,
         .choreography = oneByOne,
         .turns = Turns::takeFromTop,
         .parameters = {{.letter = "P", .title = message("Piles"), .range = fromOne}},
         .fixed = dealPiles},
        {.name = "monge",
         .title = message("Monge shuffle"),
         .summary = message("over, then under"),
         .caption = message("Each card in turn goes above, then below, a new pile."),
         .group = MoveGroup::deals,
         .choreography = oneByOne,
         .turns = Turns::takeFromTop,
         .fixed = monge},
        {.name = "milk",
         .title = message("Milk shuffle"),
         .summary = message("top with bottom"),
         .caption = message("The top and bottom cards drop as a pair onto a pile."),
         .group = MoveGroup::deals,
         .choreography = oneByOne,
         .turns = Turns::fillFromBottom,
         .fixed = milk},
        {.name = "down-under",
         .title = message("Down-under"),
         .summary = message("down, then under"),
         .caption = message("One card goes down to the table, and the next under the deck."),
         .group = MoveGroup::deals,
         .choreography = oneByOne,
         .turns = Turns::fillFromBottom,
         .fixed = downUnder},
        {.name = "fisher-yates",
         .title = message("Fisher–Yates"),
         .summary = message("random, and fair"),
         .caption = message("Each place in turn takes any one of the cards that are left."),
         .group = MoveGroup::random,
         .choreography = oneByOne,
         .random = fisherYates},
        {.name = "thinaso",
         .title = message("Thinaso"),
         .summary = message("random, nearest card"),
         .caption = message(
             "Pick any of the original slots, and take the nearest card that is still there."),
         .group = MoveGroup::random,
         .choreography = oneByOne,
         .picking = Picking::nearest,
         .random = thinasoMove},
        {.name = "redraw",
         .title = message("Redraw"),
         .summary = message("random, fair, wasteful"),
         .caption =
             message("Pick any of the original slots, again and again until one has a card."),
         .group = MoveGroup::random,
         .choreography = oneByOne,
         .picking = Picking::again,
         .random = redraw},
        {.name = "naive",
         .title = message("Naive swaps"),
         .summary = message("random, biased"),
         .caption =
             message("Each place is swapped with any place at all; here is where the cards end."),
         .group = MoveGroup::random,
         .choreography = oneByOne,
         .random = naive},
        {.name = "riffle",
         .title = message("Riffle"),
         .summary = message("random, as by hand"),
         .caption = message("Cards fall from either packet, more often from the thicker one."),
         .group = MoveGroup::random,
         .random = riffle},
    };
    return table;
}

} // namespace faro::detail
