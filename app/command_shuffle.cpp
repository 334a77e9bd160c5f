#include "command.h"

#include <faro/number_text.h>
#include <faro/timeline.h>

#include <ostream>

namespace faro::app {
namespace {

ExitStatus shuffle(const Arguments& arguments, const Console& console)
{
    arguments.operands(0, 0);
    const Timeline timeline(Deck(arguments.value("size", parseSize)),
                            arguments.value("routine", parseRoutine));
    const Count times = arguments.number("times");
    for (Count step = arguments.has("trace") ? 0 : times; step <= times; ++step) {
        const Order order = timeline.orderAt(step);
        for (Position position = 0; position < timeline.size(); ++position)
            console.out << timeline.deck().label(order[position])
                        << (position + 1 < timeline.size() ? ' ' : '\n');
    }
    noteOddDeck(console, timeline.routine(), timeline.size());
    return ExitStatus::success;
}

} // namespace

Command shuffleCommand()
{
    return {"shuffle",
            "DECK",
            "Prints the deck after some rounds.",
            {{"size", "The numbers 1 to N.", "N"},
             routineOption(),
             {"times", "The number of rounds.", "K", "1"},
             {"trace", "Prints the starting deck, and the deck after each move."}},
            {"faro shuffle --size 8 --times 3 --trace"},
            shuffle};
}

} // namespace faro::app
