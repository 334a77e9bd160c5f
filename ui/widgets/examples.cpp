#include "examples.h"

#include "words.h"

namespace faro::ui {

std::vector<Example> examples()
{
    using enum Suit;
    const std::vector<PlayingCard> six{{7, spades},  {8, spades},  {9, spades},
                                       {11, spades}, {12, spades}, {13, spades}};
    return {{Tr::tr("One Shuffle in Three Pictures"), {Deck(six)}},
            {Tr::tr("The Way Home for Eight Cards"), {Deck(8)}, 3}};
}

} // namespace faro::ui
