<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Message</name>
    <message numerus="yes">
        <source>%1 card(s) are too many to shuffle: the limit is %2.</source>
        <translation>
            <numerusform>%1 card are too many to shuffle: the limit is %2.</numerusform>
            <numerusform>%1 cards are too many to shuffle: the limit is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s) are too many to measure for fairness: the limit is %2.</source>
        <translation>
            <numerusform>%1 card are too many to measure for fairness: the limit is %2.</numerusform>
            <numerusform>%1 cards are too many to measure for fairness: the limit is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The label %1 is too long: the limit is %2 character(s).</source>
        <translation>
            <numerusform>The label %1 is too long: the limit is %2 character.</numerusform>
            <numerusform>The label %1 is too long: the limit is %2 characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” names position %2, and the deck has %3 card(s).</source>
        <translation>
            <numerusform>“%1” names position %2, and the deck has %3 card.</numerusform>
            <numerusform>“%1” names position %2, and the deck has %3 cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The decks differ: %1 card(s) and %2.</source>
        <translation>
            <numerusform>The decks differ: %1 card and %2.</numerusform>
            <numerusform>The decks differ: %1 cards and %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take one card from each of the %1 pile(s) in turn, the top pile first.</source>
        <translation>
            <numerusform>Take one card from each of the %1 pile in turn, the top pile first.</numerusform>
            <numerusform>Take one card from each of the %1 piles in turn, the top pile first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take one card from each of the %1 pile(s) in turn, the bottom pile first.</source>
        <translation>
            <numerusform>Take one card from each of the %1 pile in turn, the bottom pile first.</numerusform>
            <numerusform>Take one card from each of the %1 piles in turn, the bottom pile first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pile(s) of %2 are dealt, and gathered onto the rest with the last on top.</source>
        <translation>
            <numerusform>%1 pile of %2 are dealt, and gathered onto the rest with the last on top.</numerusform>
            <numerusform>%1 piles of %2 are dealt, and gathered onto the rest with the last on top.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dealt face down into %1 pile(s), which are gathered with the last on top.</source>
        <translation>
            <numerusform>Dealt face down into %1 pile, which are gathered with the last on top.</numerusform>
            <numerusform>Dealt face down into %1 piles, which are gathered with the last on top.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it can skip only the remaining %1 card(s)</source>
        <translation>
            <numerusform>it can skip only the remaining %1 card</numerusform>
            <numerusform>it can skip only the remaining %1 cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its block would pass the bottom of the deck’s %1 card(s)</source>
        <translation>
            <numerusform>its block would pass the bottom of the deck’s %1 card</numerusform>
            <numerusform>its block would pass the bottom of the deck’s %1 cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pile(s) do not divide the deck’s %2 cards</source>
        <translation>
            <numerusform>%1 pile do not divide the deck’s %2 cards</numerusform>
            <numerusform>%1 piles do not divide the deck’s %2 cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Position %1 is past the limit of %2 card(s).</source>
        <translation>
            <numerusform>Position %1 is past the limit of %2 card.</numerusform>
            <numerusform>Position %1 is past the limit of %2 cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too much work: %1 card(s) × %2 moves%3 is past the limit of %4.</source>
        <translation>
            <numerusform>Too much work: %1 card × %2 moves%3 is past the limit of %4.</numerusform>
            <numerusform>Too much work: %1 cards × %2 moves%3 is past the limit of %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too few trials to tell whether there is a bias: %1 card(s) need at least %2.</source>
        <translation>
            <numerusform>Too few trials to tell whether there is a bias: %1 card need at least %2.</numerusform>
            <numerusform>Too few trials to tell whether there is a bias: %1 cards need at least %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No bias shows in %1 trial(s): each card reaches each position about %2 of the time.</source>
        <translation>
            <numerusform>No bias shows in %1 trial: each card reaches each position about %2 of the time.</numerusform>
            <numerusform>No bias shows in %1 trials: each card reaches each position about %2 of the time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %2 card(s), not %3.</source>
        <translation>
            <numerusform>%1 took %2 card, not %3.</numerusform>
            <numerusform>%1 took %2 cards, not %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may have taken %2 card(s), not %3.</source>
        <translation>
            <numerusform>%1 may have taken %2 card, not %3.</numerusform>
            <numerusform>%1 may have taken %2 cards, not %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of the %1 card(s) needs a label below that number.</source>
        <translation>
            <numerusform>Each of the %1 card needs a label below that number.</numerusform>
            <numerusform>Each of the %1 cards needs a label below that number.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Faro tried every route of up to %1 step(s).</source>
        <translation>
            <numerusform>Faro tried every route of up to %1 step.</numerusform>
            <numerusform>Faro tried every route of up to %1 steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That order has %1 card(s), but the deck has %2.</source>
        <translation>
            <numerusform>That order has %1 card, but the deck has %2.</numerusform>
            <numerusform>That order has %1 cards, but the deck has %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hand of %1 cannot hold %2 card(s).</source>
        <translation>
            <numerusform>A hand of %1 cannot hold %2 card.</numerusform>
            <numerusform>A hand of %1 cannot hold %2 cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The order has %1 card(s), but the deck has %2.</source>
        <translation>
            <numerusform>The order has %1 card, but the deck has %2.</numerusform>
            <numerusform>The order has %1 cards, but the deck has %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 shuffle(s)</source>
        <translation>
            <numerusform>%1 shuffle</numerusform>
            <numerusform>%1 shuffles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 move</numerusform>
            <numerusform>%1 moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hand(s) of %2 need more than the deck’s %3 cards.</source>
        <translation>
            <numerusform>%1 hand of %2 need more than the deck’s %3 cards.</numerusform>
            <numerusform>%1 hands of %2 need more than the deck’s %3 cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is too large: it has more than %2 digit(s).</source>
        <translation>
            <numerusform>%1 is too large: it has more than %2 digit.</numerusform>
            <numerusform>%1 is too large: it has more than %2 digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A random routine runs forwards only, for at most %1 move(s).</source>
        <translation>
            <numerusform>A random routine runs forwards only, for at most %1 move.</numerusform>
            <numerusform>A random routine runs forwards only, for at most %1 moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The animation is too long: the limit is %1 frame(s), which hold %2 moves.</source>
        <translation>
            <numerusform>The animation is too long: the limit is %1 frame, which hold %2 moves.</numerusform>
            <numerusform>The animation is too long: the limit is %1 frames, which hold %2 moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is too long to print: the limit is %1 page(s).</source>
        <translation>
            <numerusform>That is too long to print: the limit is %1 page.</numerusform>
            <numerusform>That is too long to print: the limit is %1 pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A worksheet has room for %1 card(s).</source>
        <translation>
            <numerusform>A worksheet has room for %1 card.</numerusform>
            <numerusform>A worksheet has room for %1 cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 item(s) are not numbers, and are kept as labels. The first is %2.</source>
        <translation>
            <numerusform>%1 item are not numbers, and are kept as labels. The first is %2.</numerusform>
            <numerusform>%1 items are not numbers, and are kept as labels. The first is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %1 label(s), from %2 to %3.</source>
        <translation>
            <numerusform>Read %1 label, from %2 to %3.</numerusform>
            <numerusform>Read %1 labels, from %2 to %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is too large: the limit is %1 row(s), %2 columns and %3 cells.</source>
        <translation>
            <numerusform>The table is too large: the limit is %1 row, %2 columns and %3 cells.</numerusform>
            <numerusform>The table is too large: the limit is %1 rows, %2 columns and %3 cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A file must have from 1 to %1 page(s), and this has %2.</source>
        <translation>
            <numerusform>A file must have from 1 to %1 page, and this has %2.</numerusform>
            <numerusform>A file must have from 1 to %1 pages, and this has %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows counted by formula alone: %1. A table shuffles at most %2 card(s) in all, in decks of up to %3.</source>
        <translation>
            <numerusform>Rows counted by formula alone: %1. A table shuffles at most %2 card in all, in decks of up to %3.</numerusform>
            <numerusform>Rows counted by formula alone: %1. A table shuffles at most %2 cards in all, in decks of up to %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lesson has room for %1 page(s).</source>
        <translation>
            <numerusform>A lesson has room for %1 page.</numerusform>
            <numerusform>A lesson has room for %1 pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sentence is too long: the limit is %1 character(s).</source>
        <translation>
            <numerusform>The sentence is too long: the limit is %1 character.</numerusform>
            <numerusform>The sentence is too long: the limit is %1 characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The edge of a deck has room for %1 character(s).</source>
        <translation>
            <numerusform>The edge of a deck has room for %1 character.</numerusform>
            <numerusform>The edge of a deck has room for %1 characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That order has %1 card(s), but the deck has %2. Add a space and ? to leave the rest open.</source>
        <translation>
            <numerusform>That order has %1 card, but the deck has %2. Add a space and ? to leave the rest open.</numerusform>
            <numerusform>That order has %1 cards, but the deck has %2. Add a space and ? to leave the rest open.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faro::ui::ClaimBar</name>
    <message numerus="yes">
        <source>%1, %n call(s) ago</source>
        <translation>
            <numerusform>%1, %n call ago</numerusform>
            <numerusform>%1, %n calls ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Called so far. For %1, type at least %2 number(s).</source>
        <translation>
            <numerusform>Called so far. For %1, type at least %2 number.</numerusform>
            <numerusform>Called so far. For %1, type at least %2 numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>✓ All %n have been called, %1. They win if they make %2.</source>
        <translation>
            <numerusform>✓ That ball has been called, %1. It wins if it makes %2.</numerusform>
            <numerusform>✓ All %n have been called, %1. They win if they make %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faro::ui::DeckBar</name>
    <message numerus="yes">
        <source>You had only %1 card(s), so this larger deck is numbered. Undo brings yours back.</source>
        <translation>
            <numerusform>You had only %1 card, so this larger deck is numbered. Undo brings yours back.</numerusform>
            <numerusform>You had only %1 cards, so this larger deck is numbered. Undo brings yours back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These are the top %1 of your %2 card(s).</source>
        <translation>
            <numerusform>These are the top %1 of your %2 card.</numerusform>
            <numerusform>These are the top %1 of your %2 cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n joker(s) at the bottom.</source>
        <translation>
            <numerusform>Added %n joker at the bottom.</numerusform>
            <numerusform>Added %n jokers at the bottom.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faro::ui::ListDialog</name>
    <message numerus="yes">
        <source>Read as %1 playing card(s), in the order %2:</source>
        <translation>
            <numerusform>Read as %1 playing card, in the order %2:</numerusform>
            <numerusform>Read as %1 playing cards, in the order %2:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as %1 playing card(s):</source>
        <translation>
            <numerusform>Read as %1 playing card:</numerusform>
            <numerusform>Read as %1 playing cards:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as %1 number(s):</source>
        <translation>
            <numerusform>Read as %1 number:</numerusform>
            <numerusform>Read as %1 numbers:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as %1 label(s):</source>
        <translation>
            <numerusform>Read as %1 label:</numerusform>
            <numerusform>Read as %1 labels:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %1 of the deck’s %2 card(s).</source>
        <translation>
            <numerusform>Read %1 of the deck’s %2 card.</numerusform>
            <numerusform>Read %1 of the deck’s %2 cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faro::ui::PageForm</name>
    <message numerus="yes">
        <source>for %1 press(es)</source>
        <translation>
            <numerusform>for %1 press</numerusform>
            <numerusform>for %1 presses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faro::ui::PageList</name>
    <message numerus="yes">
        <source>%1 and %2 card(s)</source>
        <translation>
            <numerusform>%1 and %2 card</numerusform>
            <numerusform>%1 and %2 cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s)</source>
        <translation>
            <numerusform>%1 card</numerusform>
            <numerusform>%1 cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faro::ui::Tr</name>
    <message numerus="yes">
        <source>Deal %n card(s) each to %1 players</source>
        <translation>
            <numerusform>Deal %n card each to %1 players</numerusform>
            <numerusform>Deal %n cards each to %1 players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal into %1 pile(s)</source>
        <translation>
            <numerusform>Deal into %1 pile</numerusform>
            <numerusform>Deal into %1 piles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out-shuffle in %1 pile(s)</source>
        <translation>
            <numerusform>Out-shuffle in %1 pile</numerusform>
            <numerusform>Out-shuffle in %1 piles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In-shuffle in %1 pile(s)</source>
        <translation>
            <numerusform>In-shuffle in %1 pile</numerusform>
            <numerusform>In-shuffle in %1 piles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 shuffle(s)</source>
        <translation>
            <numerusform>%1 shuffle</numerusform>
            <numerusform>%1 shuffles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 move</numerusform>
            <numerusform>%1 moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 round(s)</source>
        <translation>
            <numerusform>%1 round</numerusform>
            <numerusform>%1 rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>shuffle(s) restore the deck</source>
        <translation>
            <numerusform>shuffle restores the deck</numerusform>
            <numerusform>shuffles restore the deck</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s) restore the deck</source>
        <translation>
            <numerusform>move restores the deck</numerusform>
            <numerusform>moves restore the deck</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>round(s) restore the deck</source>
        <translation>
            <numerusform>round restores the deck</numerusform>
            <numerusform>rounds restore the deck</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n card(s) cut</source>
        <translation>
            <numerusform>%1, with %n card cut</numerusform>
            <numerusform>%1, with %n cards cut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %n more card(s) to get %1.</source>
        <translation>
            <numerusform>Cut %n more card to get %1.</numerusform>
            <numerusform>Cut %n more cards to get %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s)</source>
        <translation>
            <numerusform>%1 card</numerusform>
            <numerusform>%1 cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s) in each pile</source>
        <translation>
            <numerusform>%1 card in each pile</numerusform>
            <numerusform>%1 cards in each pile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>top: %1 card(s)</source>
        <translation>
            <numerusform>top: %1 card</numerusform>
            <numerusform>top: %1 cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>bottom: %1 card(s)</source>
        <translation>
            <numerusform>bottom: %1 card</numerusform>
            <numerusform>bottom: %1 cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 other ring(s)</source>
        <translation>
            <numerusform>%1 other ring</numerusform>
            <numerusform>%1 other rings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>%1 ring</numerusform>
            <numerusform>%1 rings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Card %1 has %2 card(s) above it.</source>
        <translation>
            <numerusform>Card %1 has %2 card above it.</numerusform>
            <numerusform>Card %1 has %2 cards above it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s), counting yours</source>
        <translation>
            <numerusform>%1 card, counting yours</numerusform>
            <numerusform>%1 cards, counting yours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s) above yours</source>
        <translation>
            <numerusform>%1 card above yours</numerusform>
            <numerusform>%1 cards above yours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s) and their partners</source>
        <translation>
            <numerusform>%1 card and their partners</numerusform>
            <numerusform>%1 cards and their partners</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 doubling(s)</source>
        <translation>
            <numerusform>%1 doubling</numerusform>
            <numerusform>%1 doublings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The starting picture is back, in %1 copies, with %n shuffle(s) to go.</source>
        <translation>
            <numerusform>The starting picture is back, in %1 copies, with %n shuffle to go.</numerusform>
            <numerusform>The starting picture is back, in %1 copies, with %n shuffles to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 cards is back in place.</source>
        <translation>
            <numerusform>%1 of %2 cards is back in place.</numerusform>
            <numerusform>%1 of %2 cards are back in place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That wasted %1 pick(s) on empty slots.</source>
        <translation>
            <numerusform>That wasted %1 pick on an empty slot.</numerusform>
            <numerusform>That wasted %1 picks on empty slots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut into %1 equal pile(s) of %2.</source>
        <translation>
            <numerusform>Cut into %1 equal pile of %2.</numerusform>
            <numerusform>Cut into %1 equal piles of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s) · %2</source>
        <translation>
            <numerusform>%1 card · %2</numerusform>
            <numerusform>%1 cards · %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A deck of %1 card(s).</source>
        <translation>
            <numerusform>A deck of %1 card.</numerusform>
            <numerusform>A deck of %1 cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 position(s) on a circle, with a chord from each to where its card goes.</source>
        <translation>
            <numerusform>The %1 position on a circle, with a chord from each to where its card goes.</numerusform>
            <numerusform>The %1 positions on a circle, with a chord from each to where its card goes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A cycle, or ring, is home after any multiple of its length. The length(s) here are %1, so the deck is back at their least common multiple, %2.</source>
        <translation>
            <numerusform>A cycle, or ring, is home after any multiple of its length. The only length here is %1, so the deck is back after %2.</numerusform>
            <numerusform>A cycle, or ring, is home after any multiple of its length. The lengths here are %1, so the deck is back at their least common multiple, %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The count can also be found from %1 = %2. Powers of %5 first leave a remainder of 1 by those factors after %3 shuffle(s), and the least common multiple of these is %4.</source>
        <translation>
            <numerusform>The count can also be found from %1 = %2. Powers of %5 first leave a remainder of 1 by those factors after %3 shuffle, and the least common multiple of these is %4.</numerusform>
            <numerusform>The count can also be found from %1 = %2. Powers of %5 first leave a remainder of 1 by those factors after %3 shuffles, and the least common multiple of these is %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In- and out-shuffles together can put %1 card(s) in %2 orders, out of %3.</source>
        <translation>
            <numerusform>In- and out-shuffles together can put %1 card in %2 orders, out of %3.</numerusform>
            <numerusform>In- and out-shuffles together can put %1 cards in %2 orders, out of %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s). Click one to see its cards.</source>
        <translation>
            <numerusform>%1 ring. Click it to see its cards.</numerusform>
            <numerusform>%1 rings. Click one to see its cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the %1 order(s)</source>
        <translation>
            <numerusform>the %1 order</numerusform>
            <numerusform>the %1 orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %1 trial(s). Grey: no more than luck would give.</source>
        <translation>
            <numerusform>From %1 trial. Grey: no more than luck would give.</numerusform>
            <numerusform>From %1 trials. Grey: no more than luck would give.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 card(s)</source>
        <translation>
            <numerusform>%1, %2 card</numerusform>
            <numerusform>%1, %2 cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %1 riffle(s): %L2 from fair</source>
        <translation>
            <numerusform>After %1 riffle: %L2 from fair</numerusform>
            <numerusform>After %1 riffles: %L2 from fair</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cards: %2 out-shuffle(s)</source>
        <translation>
            <numerusform>%1 cards: %2 out-shuffle</numerusform>
            <numerusform>%1 cards: %2 out-shuffles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cards: %2 in-shuffle(s)</source>
        <translation>
            <numerusform>%1 cards: %2 in-shuffle</numerusform>
            <numerusform>%1 cards: %2 in-shuffles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 pile(s)</source>
        <translation>
            <numerusform>%1 in %2 pile</numerusform>
            <numerusform>%1 in %2 piles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s) will be marked.</source>
        <translation>
            <numerusform>%1 card will be marked.</numerusform>
            <numerusform>%1 cards will be marked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2 card(s))</source>
        <translation>
            <numerusform>%1 (%2 card)</numerusform>
            <numerusform>%1 (%2 cards)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looking at routes of %n step(s)…</source>
        <translation>
            <numerusform>Looking at routes of %n step…</numerusform>
            <numerusform>Looking at routes of %n steps…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) will be added.</source>
        <translation>
            <numerusform>%n row will be added.</numerusform>
            <numerusform>%n rows will be added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %1 card(s), and the routine “%2”.</source>
        <translation>
            <numerusform>It has %1 card, and the routine “%2”.</numerusform>
            <numerusform>It has %1 cards, and the routine “%2”.</numerusform>
        </translation>
    </message>
</context>
</TS>
