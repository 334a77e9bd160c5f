#include "command.h"

#include <faro/cycle_count.h>
#include <faro/number_text.h>

#include <ostream>

namespace faro::app {
namespace {

ExitStatus count(const Arguments& arguments, const Console& console)
{
    const Routine routine = readRoutine(arguments, console);
    std::vector<DeckSize> sizes;
    for (const std::string& word : arguments.operands(0, INT_MAX))
        sizes.push_back(parseSize(word));
    if (sizes.empty())
        sizes = parseSizes(readText("-", console));
    for (const DeckSize size : sizes)
        routine.checkCountable(size);
    for (const DeckSize size : sizes)
        console.out << cycleCount(size, routine).get_str() << '\n';
    if (sizes.size() == 1)
        noteOddDeck(console, routine, sizes.front());
    return ExitStatus::success;
}

} // namespace

Command countCommand()
{
    return {"count",
            "[SIZE…]",
            "Prints the cycle count of each size, or of each line of standard input.",
            {routineOption()},
            {"faro count 52", "faro count 10^18 --routine in", "seq 2 2 52 | faro count"},
            count};
}

} // namespace faro::app
