#pragma once

#include "arguments.h"
#include "page.h"

#include <faro/route.h>

namespace faro::app {

/// Returns the flags that specify the deck, which the help calls DECK.
QList<QCommandLineOption> cardOptions();
/// Returns cardOptions() together with --routine.
QList<QCommandLineOption> deckOptions();

QCommandLineOption seedOption();

enum class Pages { one, all };

/// Returns the page of a .faro file that --page names, or one that has just the deck. Its routine
/// and seed are those of the flags, if they were given. With Pages::all, a lesson is returned whole
/// and as it is. Any notes are written to the console.
ui::Contents readPages(const Arguments& arguments, const Console& console,
                       Pages wanted = Pages::one);

inline ui::Plan readPlan(const Arguments& arguments, const Console& console)
{
    return readPages(arguments, console).pages.front().scene.plan;
}

/// Returns the value of --seed. If the flag was not given, picks a new seed and reports it on the
/// console.
Seed readSeed(const Arguments& arguments, const Console& console);

/// Returns the order of the deck's cards that `flag` asks for. Its value is a stack's name, a list,
/// or @FILE.
Target readTarget(const QString& flag, const Deck& deck, const Arguments& arguments,
                  const Console& console);

} // namespace faro::app
