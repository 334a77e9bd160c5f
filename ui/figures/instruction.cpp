#include "instruction.h"

#include "display_text.h"

#include <faro/limits.h>
#include <faro/move_kind.h>

#include <QStringList>

namespace faro::ui {
namespace {

QString weaving(Lead lead)
{
    return lead == Lead::top
               ? Tr::tr("Weave them into the rest, keeping the top card on top.")
               : Tr::tr("Weave them into the rest, so that the top card goes second.");
}

/// Where the packets may be unequal, it matters at which end the weave begins.
QString weavingFromTheTop(Lead lead)
{
    return lead == Lead::top
               ? Tr::tr("Weave them into the top of the rest, keeping the top card on top.")
               : Tr::tr("Weave them into the top of the rest, so that the top card goes second.");
}

QString orderText(const Move& move)
{
    QStringList positions;
    for (const std::int64_t position : move.list())
        positions << QString::number(position);
    return positions.join(' ');
}

/// Says what is done once any packet has been cut off. The move is not an inverse.
QString afterTheCut(const Move& move)
{
    const auto [first, second, third] = move.numbers();
    const auto text = [](const auto& number) { return QString::number(number.value_or(0)); };
    const auto asOne = [](const QString& position) {
        return Tr::tr("Let the card from position %1 and the next fall as one.").arg(position);
    };
    const bool skips = second.value_or(0) > 0;
    switch (kindOf(move)) {
    case MoveKind::out:
        return weaving(Lead::top);
    case MoveKind::in:
        return weaving(Lead::bottom);
    case MoveKind::weaveOut:
        return weavingFromTheTop(Lead::top);
    case MoveKind::weaveIn:
        return weavingFromTheTop(Lead::bottom);
    case MoveKind::weave:
        return skips ? Tr::tr("Weave them into the rest, starting beneath its top %1.")
                           .arg(text(second))
                     : weavingFromTheTop(Lead::top);
    case MoveKind::weaveBottom:
        return skips ? Tr::tr(
                           "Weave them into the bottom of the rest, with %1 beneath the face card.")
                           .arg(text(second))
                     : Tr::tr("Weave them into the bottom of the rest, with the face card last.");
    case MoveKind::stuckOut:
        return weaving(Lead::top) + ' ' + asOne(text(first));
    case MoveKind::stuckIn:
        return weaving(Lead::bottom) + ' ' + asOne(text(first));
    case MoveKind::horseshoeOut:
        return Tr::tr("Reverse the rest, and weave them into it, keeping the top card on top.");
    case MoveKind::horseshoeIn:
        return Tr::tr(
            "Reverse the rest, and weave them into it, so that the top card goes second.");
    case MoveKind::outPiles:
    case MoveKind::inPiles:
        return Tr::tr("Cut the rest into piles of that size.") + ' ' + translated(move.caption());
    case MoveKind::antiOut:
        return Tr::tr(
            "Strip out every second card, keeping their order, and put them at the bottom.");
    case MoveKind::antiIn:
        return Tr::tr("Strip out every second card, keeping their order, and put them on top.");
    case MoveKind::cut:
        return Tr::tr("Put them at the bottom.");
    case MoveKind::riffleAt:
        return Tr::tr("Riffle them into the rest.");
    case MoveKind::reverse:
        return first
                   ? Tr::tr("Deal the top %1 face down, one by one, and put the pile back on top.")
                         .arg(text(first))
                   : Tr::tr("Deal all the cards face down, one by one.");
    case MoveKind::moveBlock:
        return second
                   ? Tr::tr("Take out the cards from position %1 to %2. Put them back so that they "
                            "begin at %3.")
                         .arg(text(first), text(second), text(third))
                   : Tr::tr("Take out the card at position %1. Put it back so that it lies at %2.")
                         .arg(text(first), text(third));
    case MoveKind::swap:
        return Tr::tr("Swap the cards at positions %1 and %2.").arg(text(first), text(second));
    case MoveKind::permute:
        return Tr::tr("Number the cards from the top, and put them in the order %1.")
            .arg(orderText(move));
    case MoveKind::run:
        return Tr::tr("Draw off %1 singly, each onto the last, and drop the rest on them.")
            .arg(text(first));
    case MoveKind::deal:
        return second ? Tr::tr("Deal piles face down: %1 of them, with %2 in each. Gather them "
                               "with the last on top, and put them on the rest.")
                            .arg(text(first), text(second))
                      : Tr::tr("Deal all the cards face down into piles, %1 of them. Gather them "
                               "with the last on top.")
                            .arg(text(first));
    case MoveKind::monge:
        return Tr::tr("Pass the cards singly to your other hand: the second on top, the third "
                      "beneath, and so on.");
    case MoveKind::milk:
        return Tr::tr(
            "Slide the top and bottom cards off together onto a pile, until none is left.");
    case MoveKind::downUnder:
        return Tr::tr(
            "Deal one card to the table and put the next under the deck, until all are dealt.");
    case MoveKind::underDown:
        return Tr::tr(
            "Put one card under the deck and deal the next to the table, until all are dealt.");
    case MoveKind::josephus:
        return Tr::tr("Count to %1 again and again. Put each card under the deck, but deal the one "
                      "that ends a count.")
            .arg(text(first));
    case MoveKind::riffle:
        return Tr::tr("Cut near the middle, and riffle the packets together.");
    case MoveKind::cutAnywhere:
        return Tr::tr("Cut anywhere, and put the top packet at the bottom.");
    case MoveKind::overhand:
    case MoveKind::fisherYates:
    case MoveKind::thinaso:
    case MoveKind::redraw:
    case MoveKind::naive:
    case MoveKind::coinSort:
    case MoveKind::sattolo:
        break; // Chance decides these, and their captions say how.
    }
    return translated(move.caption());
}

} // namespace

QString instructionFor(const Move& move, DeckSize size, const QString& checkCard)
{
    QStringList sentences;
    if (move.topCards())
        sentences
            << Tr::tr("Use only the top %1, and put them back afterwards.").arg(*move.topCards());
    const bool beginsWithCut = size <= limits::heldDeck
                                   ? move.checkPosition(heldSize(size)).has_value()
                                   : !move.perfect()->undone;
    const bool isCut = kindOf(move) == MoveKind::cut;
    if (beginsWithCut) {
        const QString packet = numberText(move.cut(size));
        sentences << (checkCard.isEmpty()
                          ? Tr::tr("Cut off %1.").arg(packet)
                          : Tr::tr("Cut off %1, with %2 on the face.").arg(packet, checkCard));
    } else if (!move.isPerfect() && move.cut(size) == 0) {
        return Tr::tr("Leave the cards as they are.");
    }
    if (!move.isInverse() || isCut)
        sentences << afterTheCut(move);
    else if (beginsWithCut) // Only an undone anti-faro does, and that is a faro.
        sentences << weaving(kindOf(move) == MoveKind::antiOut ? Lead::top : Lead::bottom);
    else
        sentences << Tr::tr("Undo this, from its end to its start: “%1”")
                         .arg(instructionFor(move.inverse(), size));
    return sentences.join(' ');
}

} // namespace faro::ui
