#include "fuzz.h"

#include <faro/card_list.h>

void faro::fuzz::read(const std::string& text)
{
    const Deck deck = (text.starts_with('!') ? parseLabelList : parseCardList)(text, {}).deck;
    if (deck.size() <= 1000)
        requireRoundTrip([&] {
            return (deck.hasPlayingCards() ? parseCardList : parseLabelList)(formatList(deck), {})
                       .deck
                   == deck;
        });
}
