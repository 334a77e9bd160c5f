#include "commands/command.h"
#include "deck_options.h"

#include <faro/permutation.h>

#include <ostream>

namespace faro::app {
namespace {

ExitStatus cycles(const Arguments& arguments, const Console& console)
{
    arguments.operands(0, 0);
    const ui::Plan plan = readPlan(arguments, console);
    const Cycles all(plan.routine().permutation(plan.deck.size()));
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
            "Prints each ring of positions that the cards go round.",
            deckOptions() << QCommandLineOption("from-zero", "Numbers the positions from 0."),
            {"faro cycles --size 8"},
            cycles};
}

} // namespace faro::app
