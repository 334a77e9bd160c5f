<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
        <source>Added %n joker(s) at the bottom.</source>
        <translation>
            <numerusform>Added %n joker at the bottom.</numerusform>
            <numerusform>Added %n jokers at the bottom.</numerusform>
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
        <source>That wasted %1 pick(s) on empty slots.</source>
        <translation>
            <numerusform>That wasted %1 pick on an empty slot.</numerusform>
            <numerusform>That wasted %1 picks on empty slots.</numerusform>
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
        <source>%1 card(s) will be marked.</source>
        <translation>
            <numerusform>%1 card will be marked.</numerusform>
            <numerusform>%1 cards will be marked.</numerusform>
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
        <source>After %1 riffle(s): %2 from fair</source>
        <translation>
            <numerusform>After %1 riffle: %2 from fair</numerusform>
            <numerusform>After %1 riffles: %2 from fair</numerusform>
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
        <source>%1 shuffle(s)</source>
        <translation>
            <numerusform>%1 shuffle</numerusform>
            <numerusform>%1 shuffles</numerusform>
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
        <source>%1 ring(s). Click one to see its cards.</source>
        <translation>
            <numerusform>%1 ring. Click it to see its cards.</numerusform>
            <numerusform>%1 rings. Click one to see its cards.</numerusform>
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
        <source>Card %1 has %2 card(s) above it.</source>
        <translation>
            <numerusform>Card %1 has %2 card above it.</numerusform>
            <numerusform>Card %1 has %2 cards above it.</numerusform>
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
        <source>Deal %n card(s) each to %1 players</source>
        <translation>
            <numerusform>Deal %n card each to %1 players</numerusform>
            <numerusform>Deal %n cards each to %1 players</numerusform>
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
        <source>A cycle, or ring, is home after any multiple of its length. The length(s) here are %1, so the deck is back at their least common multiple, %2.</source>
        <translation>
            <numerusform>A cycle, or ring, is home after any multiple of its length. The only length here is %1, so the deck is back after %2.</numerusform>
            <numerusform>A cycle, or ring, is home after any multiple of its length. The lengths here are %1, so the deck is back at their least common multiple, %2.</numerusform>
        </translation>
    </message>
</context>
</TS>
