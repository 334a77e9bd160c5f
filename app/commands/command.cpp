#include "commands/command.h"

namespace faro::app {

QCommandLineOption routineOption()
{
    return {"routine", "The moves to make, such as \"out*4, cut 9\".", "R", "out"};
}

Routine readRoutine(const Arguments& arguments, std::optional<DeckSize> size)
{
    return arguments.value("routine",
                           [&](std::string_view text) { return parseRoutineFor(size, text); });
}

void noteOddDeck(const Console& console, const Routine& routine, DeckSize size)
{
    if (const auto halves = routine.unevenHalves(size))
        console.note(message("An odd deck: the halves are uneven (%1 + %2).", halves->first,
                             halves->second));
}

} // namespace faro::app
