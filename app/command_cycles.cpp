#include "command.h"

#include <faro/cycles.h>
#include <faro/number_text.h>

#include <ostream>

namespace faro::app {
namespace {

ExitStatus cycles(const Arguments& arguments, const Console& console)
{
    arguments.operands(0, 0);
    const Cycles all(
        arguments.value("routine", parseRoutine).permutation(arguments.value("size", parseSize)));
    const Position top = arguments.has("from-zero") ? 0 : 1;
    for (std::size_t cycle = 0; cycle < all.size(); ++cycle) {
        char before = '(';
        for (const Position position : all[cycle])
            console.out << std::exchange(before, ' ') << position + top;
        console.out << ")\n";
    }
    return ExitStatus::success;
}

} // namespace

Command cyclesCommand()
{
    return {"cycles",
            "DECK",
            "Prints the positions that each card visits, a cycle a line.",
            {{"size", "The numbers 1 to N.", "N"},
             routineOption(),
             {"from-zero", "Numbers the top position 0."}},
            {"faro cycles --size 8"},
            cycles};
}

} // namespace faro::app
