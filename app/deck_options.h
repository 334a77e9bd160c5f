#pragma once

#include "arguments.h"
#include "plan.h"

#include <faro/route.h>

namespace faro::app {

/// The flags that make up DECK.
QList<QCommandLineOption> cardOptions();
/// Those, and --routine.
QList<QCommandLineOption> deckOptions();

QCommandLineOption seedOption();

/// The deck, routine and seed that the flags, or a .faro file, give. Notes go to the console.
ui::Plan readPlan(const Arguments& arguments, const Console& console);

/// The flag's seed. With none, a new one, which is noted.
Seed readSeed(const Arguments& arguments, const Console& console);

/// The flag's order of the deck's cards: a stack's name, a list, or @FILE.
Target readTarget(const QString& flag, const Deck& deck, const Arguments& arguments,
                  const Console& console);

} // namespace faro::app
