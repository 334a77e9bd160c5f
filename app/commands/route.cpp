#include "commands/command.h"
#include "deck_options.h"

#include <ostream>

namespace faro::app {

namespace {

void noteHelpfulMove(RouteRequest request, const Console& console)
{
    // A script has its answer already, and should not wait minutes for a hint.
    request.cardMoves /= 100;
    const auto helpful = [&] {
        ProgressLine progress(console);
        return findHelpfulMove(request, {},
                               [&](unsigned /*steps*/, double part) { progress(part); });
    }();
    if (helpful)
        console.note(message("Adding “%1” to --using would give one: %2", helpful->move.name(),
                             toString(Routine(helpful->route))));
}

ExitStatus route(const Arguments& arguments, const Console& console)
{
    arguments.operands(0, 0);
    if (!arguments.has("to"))
        throw InputError(message("Give the order that you want with --to."));
    const Deck deck = readPlan(arguments, console).deck;
    const Target target = readTarget("to", deck, arguments, console);
    RouteRequest request = Arguments::naming(
        "--to", [&] { return requestRoute(deck, target, arguments.has("any-order")); });
    request.moves = arguments.value("using", parseMoveNames);
    request.steps = static_cast<unsigned>(arguments.number("steps", 1, limits::routeSteps));
    const RouteResult result = [&] {
        ProgressLine progress(console);
        return findRoute(request, {}, [&](unsigned /*steps*/, double part) { progress(part); });
    }();
    if (!result.moves) {
        console.note(message("No route was found. %1", result.depth()));
        noteHelpfulMove(request, console);
        return ExitStatus::failed;
    }
    if (result.limit != RouteResult::Limit::none)
        console.note(result.depth());
    console.out << (result.moves->empty() ? "" : toString(Routine(*result.moves))) << '\n';
    return ExitStatus::success;
}

} // namespace

Command routeCommand()
{
    return {
        "route",
        "DECK --to TARGET",
        "Prints a short routine that turns one order into another.",
        cardOptions()
            + QList<
                QCommandLineOption>{{"to",
                                     "The order that you want. Give a list, a stack’s name or "
                                     "@FILE. Write ? for any card.",
                                     "TARGET"},
                                    {"any-order",
                                     "The named cards may fill the named positions in any order."},
                                    {"using", "The moves that the route may use.", "MOVES",
                                     "out,in,cut,reverse,weave-out,weave-in"},
                                    {"steps",
                                     "The most steps that the route may have. Up to eight equal "
                                     "perfect shuffles in a row are one step.",
                                     "N", "6"}},
        {"faro route --stack new-deck-european --to mnemonica",
         R"(faro route --stack new-deck-us --to "? ? ? AS" --using out,in)"},
        route};
}

} // namespace faro::app
