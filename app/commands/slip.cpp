#include "commands/command.h"
#include "deck_options.h"
#include "list_writing.h"

#include <faro/slip_report.h>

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
    Arguments::naming("--saw", [&] { return orderWith(saw, plan.deck); });

    const unsigned round = plan.routine().length();
    const Diagnosis diagnosis =
        arguments.has("times")
            ? diagnose(
                  plan.deck,
                  firstMovesOf(plan.routine(),
                               toCount(arguments.number("times", 1, limits::routineMoves)) * round),
                  saw)
            : diagnoseAnyLength(plan.deck, plan.routine(), {.likely = round}, saw);
    const std::vector<Explanation>& explanations = diagnosis.explanations;
    const Explanation* first = explanations.empty() ? nullptr : &explanations.front();
    for (const Explanation& explanation : explanations) {
        console.out << toString(explanation.routine) << " # "
                    << (explanation.slips.empty() ? "no slip"
                                                  : describe(diagnosis, explanation).text())
                    << '\n';
    }
    const SlipReport report =
        reportOn(diagnosis, first, [](const Deck& deck, std::span<const Card> cards) {
            return ui::formatList(deck, cards);
        });
    // If all went as the user said, "no slip" is the whole answer.
    if (!report.isRight || report.movesMeant != diagnosis.likelyMoves) {
        console.out.flush();
        for (const Message& sentence : report.sentences)
            console.note(sentence);
    }
    return first ? ExitStatus::success : ExitStatus::failed;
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
