#include "stage_words.h"

#include "words.h"

namespace faro::ui {
namespace {

QString restCaption(const Frame& frame)
{
    if (isRestored(frame)) {
        return Tr::tr("Every card is home after %1 shuffle.|Every card is home after %1 shuffles.",
                      nullptr, pluralOf(frame.counter))
            .arg(numberText(frame.counter));
    }
    if (frame.counter == 0)
        return Tr::tr("Click Shuffle to play, or Next to take one step.");
    return translated(frame.timeline->moveAfter(frame.counter - 1).caption());
}

} // namespace

QString phaseName(Phase::Kind kind)
{
    switch (kind) {
    case Phase::Kind::cut:
        return Tr::tr("Cut");
    case Phase::Kind::spread:
        return Tr::tr("Spread");
    case Phase::Kind::weave:
        return Tr::tr("Weave");
    }
    return {};
}

bool isRestored(const Frame& frame)
{
    return frame.playhead.fraction == 0 && frame.playhead.step == frame.timeline->lastStep();
}

QString stageTitle(const Frame& frame)
{
    if (isRestored(frame))
        return Tr::tr("Back in order");
    const bool moving = frame.playhead.fraction > 0;
    if (frame.counter == 0 && !moving)
        return Tr::tr("Starting order");
    const QString number = numberText(frame.counter + (moving ? 1 : 0), 12);
    if (frame.hideAnswer)
        return (moving ? Tr::tr("Shuffle %1") : Tr::tr("After shuffle %1")).arg(number);
    return (moving ? Tr::tr("Shuffle %1 of %2") : Tr::tr("After shuffle %1 of %2"))
        .arg(number, numberText(frame.timeline->lastStep(), 12));
}

QString stageCaption(const Frame& frame)
{
    if (frame.playhead.fraction == 0)
        return restCaption(frame);
    const auto passage = frame.timeline->passageAfter(frame.playhead.step);
    const std::vector<Phase> phases = phasesOf(passage->move());
    switch (phases[phaseAt(phases, frame.playhead.fraction)].kind) {
    case Phase::Kind::cut:
        return Tr::tr("Cut the deck in two: %1 on top, %2 beneath.")
            .arg(numberText(passage->cut()), numberText(passage->size() - passage->cut()));
    case Phase::Kind::spread:
        return Tr::tr("Spread the two packets, so that each has room for the other.");
    case Phase::Kind::weave:
        break;
    }
    return translated(passage->move().caption());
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

QString cardAndPosition(const Frame& frame, Card card, Position position)
{
    return Tr::tr("Card %1, position %2").arg(cardText(frame.deck, card), numberText(position + 1));
}

} // namespace faro::ui
