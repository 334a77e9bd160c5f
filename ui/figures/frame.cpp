#include "frame.h"

#include "display_text.h"
#include "secrets.h"

#include <algorithm>

namespace faro::ui {

Moment Frame::moment() const
{
    Moment own = pinned ? run.stoppedAtItsEnd(sharedMoment) : sharedMoment;
    if (showsOneCard()) {
        // The halves keep their colours until the deck is home, so that the partners can be told.
        own.keepsPacketColorsBefore = own.pictured.step > 0 && !run.isRestoredAt(own.pictured.step);
        own.keepsPacketColorsAfter = !run.isRestoredAt(own.pictured.step + 1);
    }
    return own;
}

void Frame::followACard()
{
    if (why() == Why::oneCard && !view.followed)
        view.followed = 1;
}

void Frame::goTo(const Stop& stop)
{
    const Count& last = run.timeline()->lastStep();
    const Playhead at = std::min(playheadAt(stop, run, view),
                                 Playhead{pinned ? std::max(last, pinned->end()) : last});
    sharedMoment = {.pictured = at,
                    .reportedStep = at.arrival(),
                    .span = {0, static_cast<int>(std::min(at.step, Count(longestSpan)).get_si())},
                    .keepsPacketColorsBefore = stop.phases > 0 && at.fraction == 0};
    keepSecret(run, view, at.step);
    if (pinned)
        keepSecret(*pinned, view, at.step);
}

void Frame::spanWholeRun()
{
    const Moment own = moment();
    const bool isSecret = hasSecretEnd(run) || (pinned && hasSecretEnd(*pinned));
    const Count last =
        isSecret ? own.span.last() : run.endOfPlay(std::max(Count(own.reportedStep - 1), Count(0)));
    sharedMoment.span = {0, static_cast<int>(std::min(last, Count(longestSpan)).get_si())};
}

Frame Frame::ofPinned() const
{
    Frame frame{*pinned, {}, view, pinned->stoppedAtItsEnd(sharedMoment), appearance};
    frame.view.litCycle.reset();
    if (view.followed >= frame.deck().size())
        frame.view.followed.reset();
    return frame;
}

void Frame::cancelOn(const std::stop_token& stop)
{
    run.cancelOn(stop);
    if (pinned)
        pinned->cancelOn(stop);
}

std::optional<std::size_t> Frame::litCycle() const
{
    return view.litCycle && run.cycles() != nullptr && *view.litCycle < run.cycles()->size()
               ? view.litCycle
               : std::nullopt;
}

std::optional<std::size_t> Frame::chosenCycle() const
{
    if (!litCycle() && view.followed && run.cycles() != nullptr)
        return run.cycles()->cycleOf(static_cast<Card>(*view.followed));
    return litCycle();
}

QString Frame::cardAndPosition(Index card, Index position) const
{
    const StackNumbers* numbers = run.stackNumbers();
    if (numbers == nullptr)
        return Tr::tr("Card %1, position %2").arg(cardText(card), positionText(position));
    return Tr::tr("Card %1, position %2, number %3 in %4")
        .arg(cardText(card), positionText(position), numberText(numbers->places[card] + 1),
             translated(numbers->title));
}

Frame frameOf(const Scene& scene, const std::stop_token& stop)
{
    Frame frame{.run = Run::of(scene.plan, limits::cardMoves, stop), .view = scene.view};
    frame.run.useStacks({}, scene.view.stackNumbers);
    if (scene.pinned)
        frame.pinned = Run::of(*scene.pinned, limits::cardMoves, stop);
    frame.goTo({});
    return frame;
}

} // namespace faro::ui
