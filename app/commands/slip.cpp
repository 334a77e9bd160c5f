#include "commands/command.h"
#include "deck_options.h"
#include "list_writing.h"

#include <faro/slip.h>

#include <ostream>

namespace faro::app {

namespace {

ExitStatus slip(const Arguments& arguments, const Console& console)
{
    arguments.operands(0, 0);
    if (!arguments.has("saw"))
        throw InputError(message("Give the order that you hold with --saw."));
    const ui::Plan plan = readPlan(arguments, console);
    const Target saw = readTarget("saw", plan.deck, arguments, console);
    const Deck held = Arguments::naming("--saw", [&] { return orderWith(saw, plan.deck); });

    const unsigned round = plan.routine().length();
    const Diagnosis diagnosis =
        arguments.has("times")
            ? diagnose(
                  plan.deck,
                  firstMovesOf(plan.routine(),
                               toCount(arguments.number("times", 1, limits::routineMoves)) * round),
                  saw)
            : diagnoseAnyLength(plan.deck, plan.routine(), {.likely = round}, saw);
    for (const Explanation& explanation : diagnosis.explanations) {
        console.out << toString(explanation.routine)
                    << (explanation.slips.empty() ? " # no slip" : " #");
        if (!arguments.has("times") && !explanation.slips.empty()
            && explanation.movesMeant != round)
            console.out << " You made " << explanation.movesMeant << " moves.";
        for (const Slip& each : explanation.slips)
            console.out << ' ' << each.sentence.text();
        console.out << '\n';
    }
    if (!diagnosis.explanations.empty())
        return ExitStatus::success;
    console.note(message("Faro found no explanation with one or two mistakes. Out of place: %1",
                         ui::formatList(held, diagnosis.misplaced)));
    return ExitStatus::failed;
}

} // namespace

Command slipCommand()
{
    return {"slip",
            "DECK --routine R --saw ORDER",
            "Prints the mistakes that would explain the order in your hands.",
            deckOptions()
                + QList<QCommandLineOption>{{"times",
                                             "How often you made the routine. Without this, Faro "
                                             "works it out.",
                                             "K"},
                                            {"saw",
                                             "The order in your hands, or just its top. Give a "
                                             "list, a stack’s name or @FILE. Write ? for a card "
                                             "that you did not look at.",
                                             "ORDER"}},
            {R"(faro slip --size 8 --times 2 --saw "1 6 5 3 2 7 4 8")",
             "faro slip --stack new-deck-us --routine \"out*8\" --saw @hand.txt"},
            slip};
}

} // namespace faro::app
