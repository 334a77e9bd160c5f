#include "fuzz.h"
#include "list_file.h"

#include <faro/card_list.h>

void faro::fuzz::read(const std::string& text)
{
    // Its length chooses among the kinds of file, and what the user may say of one.
    const ColumnChoice choice{text.size() % 5 == 0 ? "2" : "", {}, text.starts_with('!')};
    const Deck deck =
        ui::readList({text, {}, static_cast<ListFormat>(text.size() % 3)}, choice).deck;
    if (deck.size() <= 1000)
        requireRoundTrip([&] {
            return (deck.hasPlayingCards() ? parseCardList : parseLabelList)(formatList(deck), {})
                       .deck
                   == deck;
        });
}
