#include "stage/stage_captions.h"

#include "display_text.h"
#include "stage/stage_layout.h"

#include <faro/stacks.h>

namespace faro::ui {
namespace {

bool hasOneMove(const Frame& frame)
{
    return frame.routine.moves().size() == 1;
}

/// "This is Mnemonica.", or nothing.
QString stackCaption(const Frame& frame)
{
    if (!frame.deck.hasPlayingCards() || frame.deck.size() != 52)
        return {};
    const auto match =
        recognizeStack(frame.deck.rearranged(frame.timeline->orderAt(frame.playhead.step).cards()));
    return match ? Tr::tr("This order is %1.").arg(translated(match->description())) + ' '
                 : QString();
}

QString restCaption(const Frame& frame)
{
    const Count rounds = frame.counter / frame.routine.moves().size();
    if (isRestored(frame)) {
        const int n = pluralOf(rounds);
        return (hasOneMove(frame)
                    ? Tr::tr("Every card is home after %1 shuffle.|Every card is home after %1 "
                             "shuffles.",
                             nullptr, n)
                    : Tr::tr(
                          "Every card is home after %1 round.|Every card is home after %1 rounds.",
                          nullptr, n))
            .arg(numberText(rounds));
    }
    if (frame.counter == 0)
        return frame.onScreen
                   ? Tr::tr("Click Shuffle to play, or Next to take one step.")
                   : Tr::tr("%1 cards, with the top one first.").arg(numberText(frame.deck.size()));
    if (frame.counter == frame.timeline->lastStep() && !frame.cycles())
        return Tr::tr("This is as far as the window plays a random routine on this deck.");
    const Move& move = frame.timeline->moveAfter(frame.counter - 1);
    if (move.picking() == Picking::again && frame.counter == frame.playhead.step) {
        if (const std::size_t wasted = frame.timeline->passageAfter(frame.counter - 1)
                                           ->wastedPicks(frame.timeline->size() - 1))
            return Tr::tr(
                       "That wasted %1 pick on an empty slot.|That wasted %1 picks on empty slots.",
                       nullptr, pluralOf(wasted))
                .arg(numberText(wasted));
    }
    return translated(move.caption());
}

QString cutCaption(const Frame& frame, const Passage& passage)
{
    if (passage.cut() == 0 || passage.cut() == passage.size())
        return Tr::tr("The whole deck is one packet.");
    const QString packets =
        Tr::tr("Cut the deck in two: %1 on top, %2 beneath.")
            .arg(numberText(passage.cut()), numberText(passage.size() - passage.cut()));
    const auto card = frame.showsCheckCards() ? frame.timeline->checkCardAfter(frame.playhead.step)
                                              : std::nullopt;
    return card ? packets + ' ' + Tr::tr("Check card: %1.").arg(cardText(frame.deck, *card))
                : packets;
}

QString searchCaption(const Frame& frame, const Passage& passage, const Search& search)
{
    const auto slot = [](Position position) { return numberText(position + 1); };
    const std::size_t misses = search.tried.size() - (search.found ? 1 : 0);
    QString outcome;
    if (search.found)
        outcome =
            ' '
            + Tr::tr("Take %1 from slot %2.")
                  .arg(cardText(frame.deck,
                                frame.timeline->orderAt(frame.playhead.step)[search.tried.back()]),
                       slot(search.tried.back()));
    if (passage.move().picking() == Picking::again) {
        const std::size_t wasted =
            (search.turn > 0 ? passage.wastedPicks(search.turn - 1) : 0) + misses;
        return Tr::tr("Wasted picks: %1 in all, %2 for this card.")
                   .arg(numberText(wasted), numberText(misses))
               + outcome;
    }
    const QString pick = slot(search.tried.front());
    return (misses == 0 ? Tr::tr("Pick slot %1.")
                        : Tr::tr("Pick slot %1: empty, so search right, then left."))
               .arg(pick)
           + outcome;
}

} // namespace

QString phaseName(Phase::Kind kind)
{
    using enum Phase::Kind;
    switch (kind) {
    case findCut:
        return Tr::tr("Race");
    case cut:
        return Tr::tr("Cut");
    case spread:
        return Tr::tr("Spread");
    case weave:
        return Tr::tr("Weave");
    case unweave:
        return Tr::tr("Unweave");
    case gather:
        return Tr::tr("Gather");
    case slide:
        return Tr::tr("Slide");
    case lift:
        return Tr::tr("Lift");
    case deal:
        return Tr::tr("Deal");
    case square:
        return Tr::tr("Square");
    }
    return {};
}

bool isRestored(const Frame& frame)
{
    return frame.playhead.fraction == 0 && frame.timeline->isRestoredAt(frame.playhead.step);
}

QString stageTitle(const Frame& frame)
{
    if (isRestored(frame))
        return Tr::tr("Back in order");
    const bool moving = frame.playhead.fraction > 0;
    if (frame.counter == 0 && !moving)
        return Tr::tr("Starting order");
    const Count step = frame.counter - (moving ? 0 : 1);
    const std::size_t moves = frame.routine.moves().size();
    QString round = numberText(step / moves + 1, 12);
    if (frame.cycles() && !frame.hideAnswer)
        round = Tr::tr("%1 of %2").arg(round, numberText(frame.timeline->lastStep() / moves, 12));
    if (hasOneMove(frame))
        return (moving ? Tr::tr("Shuffle %1") : Tr::tr("After shuffle %1")).arg(round);
    return (moving ? Tr::tr("Move %1 of %2: %3 · round %4")
                   : Tr::tr("After move %1 of %2: %3 · round %4"))
        .arg(numberText(step % moves + 1), numberText(moves),
             QString::fromStdString(toString(frame.timeline->moveAfter(step))), round);
}

QString stageCaption(const Frame& frame)
{
    if (frame.playhead.fraction == 0)
        return stackCaption(frame) + restCaption(frame);
    const auto passage = frame.timeline->passageAfter(frame.playhead.step);
    const std::vector<Phase> phases = phasesOf(passage->move(), frame.findsCut);
    if (const auto search = searchAt({*passage, phases, frame.playhead.fraction}))
        return searchCaption(frame, *passage, *search);
    switch (phases[phaseAt(phases, frame.playhead.fraction)].kind) {
    case Phase::Kind::findCut:
        return Tr::tr("The hare runs twice as fast: when it ends, the turtle is at the cut.");
    case Phase::Kind::cut:
        return cutCaption(frame, *passage);
    case Phase::Kind::spread:
        return Tr::tr("Spread the two packets, so that each has room for the other.");
    default:
        return translated(passage->move().caption());
    }
}

QString followedCaption(const Frame& frame)
{
    if (!frame.followed)
        return {};
    const QString card = cardText(frame.deck, *frame.followed);
    const Position from = frame.timeline->orderAt(frame.playhead.step).positionOf(*frame.followed);
    if (frame.playhead.fraction == 0)
        return Tr::tr("Following %1: position %2.").arg(card, numberText(from + 1));
    const Position to = frame.timeline->passageAfter(frame.playhead.step)->destination(from);
    return Tr::tr("Following %1: position %2 → %3.")
        .arg(card, numberText(from + 1), numberText(to + 1));
}

QString stageDescription(const Frame& frame)
{
    constexpr Position describedCards = 104;
    Frame settled = frame;
    settled.playhead = {frame.step};
    settled.counter = frame.step;
    QStringList words{stageTitle(settled) + '.', stackCaption(settled).trimmed(),
                      followedCaption(settled), Tr::tr("From the top:")};
    words.removeAll({});
    const Order order = frame.timeline->orderAt(frame.step);
    for (Position position = 0; position < std::min(frame.timeline->size(), describedCards);
         ++position)
        words << QString::fromStdString(frame.deck.label(order[position]));
    return words.join(' ');
}

QString cardAndPosition(const Frame& frame, Card card, Position position)
{
    return Tr::tr("Card %1, position %2").arg(cardText(frame.deck, card), numberText(position + 1));
}

} // namespace faro::ui
