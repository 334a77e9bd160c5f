#include "examples.h"

#include "words.h"

#include <faro/card_list.h>
#include <faro/stacks.h>

namespace faro::ui {

std::vector<Example> examples()
{
    const auto cards = [](std::string_view list) { return parseCardList(list).deck; };
    const auto stack = [](std::string_view name) { return stackNamed(name).deck; };
    return {
        {Tr::tr("One Shuffle in Three Pictures"), {cards("7S 8S 9S JS QS KS")}},
        {Tr::tr("The Way Home for Eight Cards"), {Deck(8)}, 3},
        {Tr::tr("Mnemonica from a New Deck"),
         {stack("new-deck-european"), parseRoutine("out*4, reverse 26, weave-out 18, cut 9")}},
        {Tr::tr("Check Cards of Eight Out-shuffles"), {stack("new-deck-us")}},
        {Tr::tr("Four Aces to the Dealer of Four"),
         {cards("AC AH AS AD 2H..KH 2C..KC KD..2D KS..2S"), parseRoutine("in*2")}},
        {Tr::tr("A Royal Flush from Aronson, for Five"),
         {stack("aronson"), parseRoutine("cut 38")}},
        {Tr::tr("Elmsley: the Top Card to Tenth"), {stack("new-deck-us"), parseRoutine("IOOI")}},
        {Tr::tr("Thinaso at Work"), {Deck(10), parseRoutine("thinaso")}},
        {Tr::tr("Seven Riffles"), {stack("new-deck-us"), parseRoutine("riffle*7")}},
    };
}

} // namespace faro::ui
