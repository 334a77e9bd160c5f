#include "commands/command.h"
#include "reading_options.h"

#include <faro/number_text.h>
#include <faro/timeline.h>

#include <climits>
#include <ostream>

namespace faro::app {
namespace {

ExitStatus where(const Arguments& arguments, const Console& console)
{
    const std::vector<std::string> words = arguments.operands(2, INT_MAX);
    const DeckSize size = Arguments::naming("SIZE", [&] { return parseSize(words[0]); });
    std::vector<Index> positions;
    for (const std::string& word : std::span(words).subspan(1))
        positions.push_back(
            Arguments::naming("POSITION", [&] { return parseNumber(word, 1, size); }) - 1);
    const Routine routine = readRoutine(arguments, size);
    routine.checkCountable(size);
    const Timeline timeline = routine.isOnePerfectShuffle() ? Timeline::withoutCycles(size, routine)
                                                            : Timeline(Deck(size), routine);
    const Snapshot order =
        timeline.snapshotAt(arguments.value("times", parseCount) * routine.length());
    for (const Index position : positions)
        console.out << (arguments.has("backwards") ? order.cardAt(position)
                                                   : order.positionOf(position))
                           + 1
                    << '\n';
    return ExitStatus::success;
}

} // namespace

Command whereCommand()
{
    return {"where",
            "SIZE POSITION…",
            "Prints where the card at each position ends up.",
            {routineOption(),
             {"times", "How often to make the routine.", "K", "1"},
             {"backwards", "Prints where the card that ends at each position came from."}},
            {"faro where 400 200 --times 300",
             "faro where 10^10 3 --routine in --times 10^10 --backwards"},
            where};
}

} // namespace faro::app
