#include "commands/command.h"
#include "deck_options.h"
#include "list_writing.h"

#include <faro/timeline.h>

#include <ostream>

namespace faro::app {
namespace {

ExitStatus shuffle(const Arguments& arguments, const Console& console)
{
    arguments.operands(0, 0);
    const Count rounds = toCount(arguments.number("times"));
    const ui::Plan plan = readPlan(arguments, console);
    const bool traced = arguments.has("trace");
    const int direction = arguments.has("backwards") ? -1 : 1;
    if (direction < 0)
        plan.routine().checkCountable(plan.deck.size());
    plan.routine().check(plan.deck.size(), traced || plan.routine().isRandom() ? rounds : 1);

    const Timeline timeline(plan.deck, plan.routine(), plan.seed);
    const Count moves = rounds * plan.routine().length();
    for (Count made = traced ? 0 : moves; made <= moves && console.out; ++made)
        console.printLabels(
            ui::formatList(plan.deck, timeline.snapshotAt(made * direction).cards()));
    return ExitStatus::success;
}

} // namespace

Command shuffleCommand()
{
    return {
        "shuffle",
        "DECK",
        "Shuffles a deck, and prints its new order.",
        deckOptions()
            + QList<
                QCommandLineOption>{{"times",
                                     "How often to make the routine. With 0, the deck is printed "
                                     "as it was read.",
                                     "K", "1"},
                                    {"backwards",
                                     "Prints the order to start from, so as to end in DECK."},
                                    seedOption(),
                                    {"trace",
                                     "Prints the starting deck, and the deck after each move."}},
        {"faro shuffle --size 8 --times 3 --trace",
         "faro shuffle --stack new-deck-european --routine \"out*4, reverse 26, weave-out 18, cut "
         "9\"",
         "faro shuffle --cards \"1..75\" --routine thinaso --seed 7"},
        shuffle};
}

} // namespace faro::app
