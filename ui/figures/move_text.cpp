#include "move_text.h"

#include "display_text.h"

#include <faro/move_kind.h>

#include <algorithm>
#include <functional>
#include <vector>

namespace faro::ui {
namespace {

bool isShuffle(const Move& move)
{
    switch (kindOf(move)) {
    case MoveKind::cut:
    case MoveKind::cutAnywhere:
    case MoveKind::reverse:
    case MoveKind::moveBlock:
    case MoveKind::swap:
    case MoveKind::permute:
    case MoveKind::run:
    case MoveKind::deal:
        return false;
    case MoveKind::out:
    case MoveKind::in:
    case MoveKind::antiOut:
    case MoveKind::antiIn:
    case MoveKind::outPiles:
    case MoveKind::inPiles:
    case MoveKind::weaveOut:
    case MoveKind::weaveIn:
    case MoveKind::weave:
    case MoveKind::weaveBottom:
    case MoveKind::stuckOut:
    case MoveKind::stuckIn:
    case MoveKind::horseshoeOut:
    case MoveKind::horseshoeIn:
    case MoveKind::monge:
    case MoveKind::milk:
    case MoveKind::downUnder:
    case MoveKind::underDown:
    case MoveKind::josephus:
    case MoveKind::fisherYates:
    case MoveKind::thinaso:
    case MoveKind::redraw:
    case MoveKind::naive:
    case MoveKind::riffle:
    case MoveKind::riffleAt:
    case MoveKind::overhand:
    case MoveKind::coinSort:
    case MoveKind::sattolo:
        break;
    }
    return true;
}

/// Names a move whose notation would not read as English. It is empty for any other move.
QString spelledOut(const Move& move)
{
    const MoveKind kind = kindOf(move);
    const auto [first, second, third] = move.numbers();
    const auto text = [](const auto& number) { return QString::number(number.value_or(0)); };
    if (kind == MoveKind::deal && second)
        return Tr::tr("Deal %n card(s) each to %1 players", nullptr, static_cast<int>(*second))
            .arg(text(first));
    if (kind == MoveKind::deal)
        return Tr::tr("Deal into %1 pile(s)", nullptr, pluralOf(static_cast<DeckSize>(*first)))
            .arg(text(first));
    if (kind == MoveKind::outPiles)
        return Tr::tr("Out-shuffle in %1 pile(s)", nullptr, pluralOf(static_cast<DeckSize>(*first)))
            .arg(text(first));
    if (kind == MoveKind::inPiles)
        return Tr::tr("In-shuffle in %1 pile(s)", nullptr, pluralOf(static_cast<DeckSize>(*first)))
            .arg(text(first));
    if (kind == MoveKind::cut && first < 0)
        return Tr::tr("Cut %1 from the bottom").arg(-*first);
    if (kind == MoveKind::swap)
        return Tr::tr("Swap %1 and %2").arg(text(first), text(second));
    if (kind == MoveKind::weave && second)
        return Tr::tr("Weave %1 under the top %2").arg(text(first), text(second));
    if (kind == MoveKind::weaveBottom)
        return second ? Tr::tr("Weave %1 over the bottom %2").arg(text(first), text(second))
                      : Tr::tr("Weave %1 into the bottom").arg(text(first));
    return {};
}

} // namespace

Unit unitOf(std::span<const Move> moves)
{
    return std::ranges::all_of(moves, isShuffle) ? Unit::shuffles : Unit::moves;
}

Unit unitOfRepeats(const Routine& routine)
{
    return routine.length() == 1 ? unitOf(routine.moves()) : Unit::rounds;
}

QString countText(Unit unit, const Count& count, const QString& number)
{
    const int plural = pluralOf(count);
    const QString shown = number.isEmpty() ? numberText(count, 12) : number;
    switch (unit) {
    case Unit::shuffles:
        return Tr::tr("%1 shuffle(s)", nullptr, plural).arg(shown);
    case Unit::moves:
        return Tr::tr("%1 move(s)", nullptr, plural).arg(shown);
    case Unit::rounds:
        return Tr::tr("%1 round(s)", nullptr, plural).arg(shown);
    }
    return {};
}

QString afterText(const Routine& routine, const Count& step)
{
    return (unitOf(routine.moves()) == Unit::shuffles ? Tr::tr("after %1 shuffle")
                                                      : Tr::tr("after %1 move"))
        .arg(ordinalText(step));
}

QString restoringWords(Unit unit, const Count& count)
{
    const int plural = pluralOf(count);
    switch (unit) {
    case Unit::shuffles:
        return Tr::tr("shuffle(s) restore the deck", nullptr, plural);
    case Unit::moves:
        return Tr::tr("move(s) restore the deck", nullptr, plural);
    case Unit::rounds:
        return Tr::tr("round(s) restore the deck", nullptr, plural);
    }
    return {};
}

QString moveName(const Move& move)
{
    QString name = spelledOut(move);
    if (name.isEmpty()) {
        name = translated(move.title())
               + QString::fromStdString(toString(move))
                     .section(QString::fromUtf8(move.name()), 1)
                     .left(200);
    }
    if (move.isInverse())
        name = Tr::tr("%1, undone").arg(name);
    return move.topCards() ? Tr::tr("Top %1: %2").arg(*move.topCards()).arg(name) : name;
}

QString stepName(const Step& step)
{
    const auto repeated = [](const QString& name, std::size_t times) {
        return times > 1 ? name + " × " + QString::number(times) : name;
    };
    const std::vector<Move> moves = step.moves();
    if (std::ranges::adjacent_find(moves, std::not_equal_to()) == moves.end())
        return repeated(moveName(moves.front()), moves.size());
    return repeated(QString::fromStdString(step.typed.body).left(200).simplified(), step.repeats);
}

QString moveInStep(const Routine& routine, std::size_t move)
{
    QString name = QString::fromStdString(toString(routine.moves()[move]));
    const std::size_t step = routine.stepOf(move);
    const std::size_t first = routine.movesBefore(step);
    const std::size_t length = routine.movesBefore(step + 1) - first;
    if (length == 1 || routine.steps().size() == 1)
        return name;
    return Tr::tr("%1 (%2 of %3)").arg(name, numberText(move - first + 1), numberText(length));
}

QString numberedMove(const Routine& routine, std::size_t move)
{
    const std::size_t number = routine.steps().size() > 1 ? routine.stepOf(move) : move;
    return numberText(number + 1) + ". " + moveInStep(routine, move);
}

QString rowName(const Routine& routine, const Count& step, bool brief)
{
    const unsigned moves = routine.length();
    if (step == 0)
        return Tr::tr("original");
    if (moves == 1)
        return brief ? ordinalText(step) : afterText(routine, step);
    const Count index = (step - 1) % moves;
    const QString move = numberedMove(routine, toWord(index));
    return index == 0 && step > 1 && !brief
               ? Tr::tr("round %1: %2").arg(numberText((step - 1) / moves + 1, 12), move)
               : move;
}

QString moveCaption(const Move& move)
{
    const QString caption = translated(move.caption());
    if (!move.topCards())
        return move.isInverse() ? Tr::tr("Played backwards: %1").arg(caption) : caption;
    return (move.isInverse() ? Tr::tr("Played backwards, on the top %1 alone: %2")
                             : Tr::tr("On the top %1 alone: %2"))
        .arg(QString::number(*move.topCards()), caption);
}

} // namespace faro::ui
