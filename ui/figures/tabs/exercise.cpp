#include "tabs/exercise.h"

#include "display_text.h"
#include "move_text.h"

namespace faro::ui {
namespace {

/// Enough for any perfect shuffle of a deck that fits on the sheet.
constexpr int mostMovesByHand = 60;

QString howToMove(const Routine& routine)
{
    if (routine.length() > 1)
        return Tr::tr("One round is: %1.").arg(QString::fromStdString(toString(routine)).left(160));
    const Move& move = routine.moves().front();
    return move.isPerfect() && !styleOf(move).isBackwards
               ? Tr::tr("Cut the deck in half.") + ' ' + moveCaption(move)
               : moveCaption(move);
}

Exercise countingExercise(Unit unit)
{
    if (unit == Unit::shuffles)
        return {Tr::tr("How many shuffles bring these %1 cards back to the start?"),
                {},
                Tr::tr("Number of shuffles: %1")};
    if (unit == Unit::moves)
        return {Tr::tr("How many moves bring these %1 cards back to the start?"),
                {},
                Tr::tr("Number of moves: %1")};
    return {Tr::tr("How many rounds bring these %1 cards back to the start?"),
            {},
            Tr::tr("Number of rounds: %1")};
}

} // namespace

Exercise exerciseFor(const Frame& frame)
{
    const Routine& routine = frame.routine;
    const QString instructions =
        howToMove(routine) + '\n'
        + Tr::tr("Write each new order in the next row. The first is done for you.");
    if (routine.isRandom())
        return {Tr::tr("Shuffle real cards. Does the starting order ever come back?"),
                instructions};
    if (frame.endsAt(routine.length()))
        return {Tr::tr("In what order are the cards after move %1?").arg(routine.length()),
                instructions,
                {},
                static_cast<int>(routine.length())};

    Exercise exercise = countingExercise(unitOfRepeats(routine));
    exercise.instructions = instructions;
    exercise.question = exercise.question.arg(frame.deck.size());
    if (const Count& last = frame.timeline->lastStep(); last <= mostMovesByHand)
        exercise.moves = static_cast<int>(last.get_si());
    else
        exercise.instructions +=
            ' ' + Tr::tr("If the rows run out, find how long each card takes to come home.");
    return exercise;
}

} // namespace faro::ui
