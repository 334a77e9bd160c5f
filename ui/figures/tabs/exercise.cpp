#include "tabs/exercise.h"

#include "display_text.h"
#include "move_text.h"

namespace faro::ui {
namespace {

/// Enough for any perfect shuffle of a deck that fits on the sheet.
constexpr int mostMovesByHand = 60;

/// Says how to cut for a perfect shuffle. It is empty for any other move.
QString howToCut(const Move& move, DeckSize size)
{
    const auto shuffle = move.perfect();
    if (!shuffle || shuffle->undone)
        return {};
    const DeckSize top = move.cut(size);
    if (shuffle->piles > 2)
        return Tr::tr("Cut into %1 equal pile(s) of %2.", nullptr, pluralOf(shuffle->piles))
            .arg(numberText(shuffle->piles), numberText(top));
    return 2 * top == size
               ? Tr::tr("Cut the deck in half.")
               : Tr::tr("Cut the deck in two, with %1 in the top half.").arg(numberText(top));
}

QString howToMove(const Frame& frame)
{
    constexpr qsizetype longest = 160;
    const Routine& routine = frame.routine();
    if (routine.length() > 1) {
        QString moves = QString::fromStdString(toString(routine));
        if (moves.size() > longest)
            moves = moves.left(longest) + u'…';
        return (frame.run.plan().repeatsUntilHome ? Tr::tr("One round is: %1.")
                                                  : Tr::tr("The moves are: %1."))
            .arg(moves);
    }
    const Move& move = routine.moves().front();
    const QString cut = howToCut(move, frame.deck().size());
    return (cut.isEmpty() ? moveName(move) + '.' : cut) + ' ' + moveCaption(move);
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
    const Routine& routine = frame.routine();
    const QString instructions =
        howToMove(frame) + '\n'
        + Tr::tr("Write each new order in the next row. The first is done for you.");
    if (routine.isRandom())
        return {Tr::tr("Shuffle real cards. Does the starting order ever come back?"),
                instructions};
    if (frame.run.endsAt(routine.length()))
        return {Tr::tr("In what order are the cards after move %1?").arg(routine.length()),
                instructions,
                {},
                static_cast<int>(routine.length())};

    Exercise exercise = countingExercise(unitOfRepeats(routine));
    // Every such sheet says this, so that the words are no hint either.
    exercise.instructions =
        instructions + ' ' + Tr::tr("If the rows run out, go on over the page.");
    exercise.question = exercise.question.arg(frame.deck().size());
    if (const Count last = frame.run.end(); last <= mostMovesByHand)
        exercise.moves = static_cast<int>(last.get_si());
    return exercise;
}

} // namespace faro::ui
