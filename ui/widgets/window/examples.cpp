#include "window/examples.h"

#include "display_text.h"
#include "magic/route_dialog.h"
#include "magic/slip_dialog.h"
#include "read_list.h"

#include <faro/stacks.h>

namespace faro::ui {

namespace {

void askWayToMnemonica(QWidget* window, Session& session)
{
    const Stack& stack = stackNamed("mnemonica");
    openRouteDialog(window, session, NamedDeck{translated(stack.title).toStdString(), stack.deck});
}

void showMiscutDeck(QWidget* window, Session& session)
{
    const Deck& deck = session.plan().deck;
    openSlipDialog(
        window, session,
        deck.rearranged(
            parseRoutine("out*2, weave-out 25, out*5").permutation(deck.size()).sources()));
}

} // namespace

std::vector<Example> examples()
{
    const auto cards = [](const QString& list) { return deckOf(readList({list})); };
    const auto stack = [](std::string_view name) { return stackNamed(name).deck; };
    return {
        {Tr::tr("Mnemonica from a European Deck"),
         {stack("new-deck-european"), parseRoutine("out*4, reverse 26, weave-out 18, cut 9")},
         Tr::tr("Click Shuffle: these four steps turn a new deck into Mnemonica.")},
        {Tr::tr("Mnemonica from a US Deck"),
         {stack("new-deck-us"), parseRoutine("cut -13, reverse 13, cut 26, reverse 26, reverse 13, "
                                             "cut 26, out*4, reverse 26, weave-out 18, cut 9")},
         Tr::tr("Click Shuffle: six steps give the European order, and four more give Mnemonica.")},
        {Tr::tr("Check Cards of Eight Out-shuffles"),
         {stack("new-deck-us")},
         Tr::tr("Click Next: before each shuffle, the stage names the card that shows that you cut "
                "exactly in half.")},
        {Tr::tr("Four Aces to the Dealer of Four"),
         {cards("AC AH AS AD 2H..KH 2C..KC KD..2D KS..2S"), parseRoutine("in*2"), 1, {0, 1, 2, 3}},
         Tr::tr("The aces started on top. Click Previous to see how they reached the dealer."),
         2,
         {},
         4},
        {Tr::tr("A Royal Flush from Aronson, for Five"),
         {stack("aronson"), parseRoutine("cut 38")},
         Tr::tr("One cut gives the dealer a royal flush. Click Previous to see it undone."),
         1,
         {},
         5},
        {Tr::tr("Elmsley: the Top Card to Tenth"),
         {stack("new-deck-us"), parseRoutine("IOOI")},
         Tr::tr("Click Shuffle and watch the ace. It needs nine cards above it, and nine is 1001 "
                "in binary: in, out, out, in."),
         0,
         0},
        {Tr::tr("Gilbreath’s Principle"),
         {stack("si-stebbins"), parseRoutine("cut anywhere, reverse 20, riffle at 20")},
         Tr::tr("Red and black alternate. Click Shuffle, and look at the pairs from the top: each "
                "still has one of each, with any seed.")},
        {.name = Tr::tr("A Route from a New Deck to Mnemonica"),
         .plan = {stack("new-deck-european")},
         .remark = Tr::tr("Click Search, and Faro finds the steps for itself."),
         .openTool = askWayToMnemonica},
        {.name = Tr::tr("Eight Faros That Went Wrong"),
         .plan = {stack("new-deck-us"), parseRoutine("out*8")},
         .remark = Tr::tr("Eight out-shuffles should have restored this deck."),
         .openTool = showMiscutDeck},
    };
}

} // namespace faro::ui
