#include "stage/stage_captions.h"

#include "display_text.h"
#include "move_text.h"
#include "order_text.h"
#include "pace.h"
#include "stage/one_card_words.h"
#include "stage/picks.h"
#include "stage/ring_captions.h"
#include "stage/turtle_and_hare.h"

#include <QStringList>

#include <span>

namespace faro::ui {
namespace {

bool hasOneMove(const Frame& frame)
{
    return frame.routine().length() == 1;
}

QString sentences(QStringList parts)
{
    parts.removeAll({});
    return parts.join(' ');
}

QString stackText(const Frame& frame, const Snapshot& order)
{
    return frame.showsSteps() ? stackSentence(frame.run, order) : QString();
}

bool isPlainFaro(const Frame& frame)
{
    return frame.routine().isOnePerfectShuffle()
           && !styleOf(frame.routine().moves()[0]).isBackwards;
}

QString startCaption(const Frame& frame)
{
    if (!isPlainFaro(frame) || frame.routine().moves()[0].number())
        return moveCaption(frame.routine().moves()[0]);
    return Tr::tr(
        "A perfect shuffle cuts the deck in half, and takes one card from each half in turn.");
}

/// On the way home, a large deck shows its starting picture sixteen, eight, four and two times.
QString progressCaption(const Frame& frame, const Count& step)
{
    const DeckSize size = frame.deck().size();
    if (const Count left = frame.run.end() - step; isPlainFaro(frame) && frame.run.cycleCount()
                                                   && size >= smallestDeckWithAWord
                                                   && left <= movesOfTheHomecoming) {
        Count copies = toCount(frame.routine().moves()[0].perfect()->piles);
        mpz_pow_ui(copies.get_mpz_t(), copies.get_mpz_t(), left.get_ui());
        // More copies than this, or thinner ones, could not be made out.
        if (copies <= 32 && copies * 4 <= toCount(size))
            return Tr::tr("The starting picture is back, in %1 copies, with %n shuffle(s) to go.",
                          nullptr, pluralOf(left))
                .arg(numberText(copies));
    }
    const DeckSize home = frame.run.cardsHomeAt(step);
    return Tr::tr("%1 of %2 cards is back in place.", nullptr, pluralOf(home))
        .arg(numberText(home), numberText(size));
}

/// What the hands do next, in a routine that has steps. Empty after its last.
QString nextCaption(const Frame& frame, const Count& step)
{
    if (frame.run.endsAt(step))
        return {};
    return Tr::tr("Next: %1.").arg(moveName(frame.run.moveAfter(step)));
}

QString restCaption(const Frame& frame, const Count& step)
{
    if (frame.run.isRestoredAt(step))
        return Tr::tr("Every card is back in place: this is the starting picture.");
    if (frame.routine().steps().size() > 1)
        return nextCaption(frame, step);
    if (step == 0)
        return frame.showsSteps() && frame.run.nextCheckCard(step) ? nextCaption(frame, step)
                                                                   : startCaption(frame);
    if (step == frame.run.end() && !frame.run.endsAt(step))
        return Tr::tr("Faro cannot play any more random shuffles on a deck this large.");
    const Move& move = frame.run.moveAfter(step - 1);
    if (styleOf(move).detail == MoveStyle::Detail::picksAgain) {
        const AnimatedMove made = frame.run.transitionAfter(step - 1);
        if (const std::size_t wasted = made.wastedPicks(heldSize(made.size()) - 1))
            return Tr::tr("That wasted %1 pick(s) on empty slots.", nullptr, pluralOf(wasted))
                .arg(numberText(wasted));
    }
    return move.isRandom() ? moveCaption(move) : progressCaption(frame, step);
}

QString cutCaption(const Frame& frame, const Count& step)
{
    const AnimatedMove move = frame.run.transitionAfter(step);
    if (!move.style().showsCut())
        return moveCaption(move.move());
    if (move.style().detail == MoveStyle::Detail::cutsPiles)
        return Tr::tr("Cut into %1 equal pile(s) of %2.", nullptr,
                      pluralOf(static_cast<DeckSize>(*move.move().number())))
            .arg(numberText(static_cast<DeckSize>(*move.move().number())),
                 numberText(move.move().cut(move.size())));
    if (move.cut() == 0 || move.cut() == move.reach())
        return Tr::tr("The whole deck is one packet.");
    if (2 * move.cut() == move.size() && move.reach() == move.size())
        return Tr::tr("Cut the deck into two halves of %1.").arg(numberText(move.cut()));
    return (move.reach() < move.size()
                ? Tr::tr("Cut the top packet in two: the top %1, and the next %2.")
                : Tr::tr("Cut the deck in two: the top %1, and the other %2."))
        .arg(numberText(move.cut()), numberText(move.reach() - move.cut()));
}

QString searchCaption(const Frame& frame, const Count& step, const Search& search)
{
    const AnimatedMove move = frame.run.transitionAfter(step);
    const std::size_t misses = search.tried.size() - (search.found ? 1 : 0);
    QString outcome;
    if (search.found)
        outcome = ' '
                  + (misses > 0 && move.style().detail != MoveStyle::Detail::picksAgain
                         ? Tr::tr("The nearest card is %1.")
                         : Tr::tr("Take %1."))
                        .arg(frame.cardText(frame.run.orderAt(step).cardAt(search.tried.back())));
    if (move.style().detail == MoveStyle::Detail::picksAgain) {
        const std::size_t wasted =
            (search.turn > 0 ? move.wastedPicks(search.turn - 1) : 0) + misses;
        return Tr::tr("Wasted picks: %1 in all, %2 for this card.")
                   .arg(numberText(wasted), numberText(misses))
               + outcome;
    }
    const QString pick = frame.positionText(search.tried.front());
    return (misses == 0 ? Tr::tr("Pick slot %1.")
                        : Tr::tr("Pick slot %1: empty, so search right, then left."))
               .arg(pick)
           + outcome;
}

QString tossCaption(const Frame& frame, const Count& step, Position from, Position to)
{
    const QString card = frame.cardText(frame.run.orderAt(step).cardAt(from));
    if (from == to)
        return Tr::tr("The coin shows tails, so %1 stays.").arg(card);
    QStringList tosses(static_cast<qsizetype>(from - to), Tr::tr("heads"));
    if (to > 0)
        tosses << Tr::tr("tails");
    return Tr::tr("The coin shows %1, so %2 rises to slot %3.")
        .arg(tosses.join(", "), card, frame.positionText(to));
}

/// What chance has chosen in this turn of a random move that is made of swaps.
QString swapCaption(const Frame& frame, const MoveProgress& progress)
{
    const AnimatedMove made = frame.run.transitionAfter(progress.step);
    const std::span<const Swap> swaps = made.swapsOfTurnAt(progress.carrying);
    // The first card of a sort tosses no coin.
    if (swaps.empty()
        || (made.style().detail == MoveStyle::Detail::rises && swaps.front().first == 0))
        return moveCaption(made.move());
    const Position from = swaps.front().first;
    const Position to = swaps.back().second;
    if (made.style().detail == MoveStyle::Detail::rises)
        return tossCaption(frame, progress.step, from, to);
    return from == to ? Tr::tr("Slot %1 keeps its card.").arg(frame.positionText(from))
                      : Tr::tr("Pick slot %1, and swap it with slot %2.")
                            .arg(frame.positionText(to), frame.positionText(from));
}

/// "After 3 of 8 shuffles", or "Shuffle 3 of 8" while that is being made.
QString countingTitle(const Routine& routine, const QString& number, const Count& all, bool made)
{
    const Unit unit = unitOf(routine.moves());
    if (made)
        return Tr::tr("After %1").arg(countText(unit, all, number));
    return (unit == Unit::shuffles ? Tr::tr("Shuffle %1") : Tr::tr("Move %1")).arg(number);
}

/// Of one move of the round, counted from 0: "After step 2 of 4: Cut 9".
QString titleInRound(const Routine& routine, std::size_t move, bool made)
{
    const std::size_t step = routine.stepOf(move);
    const std::size_t first = routine.movesBefore(step);
    const std::size_t length = routine.movesBefore(step + 1) - first;
    const QString part = Tr::tr("%1 of %2").arg(numberText(move - first + 1), numberText(length));
    QString name = moveName(routine.moves()[move]);
    if (routine.steps().size() == 1)
        return Tr::tr("%1: %2").arg(countingTitle(routine, part, toCount(length), made), name);
    if (length > 1)
        name = Tr::tr("%1 (%2)").arg(name, part);
    return (made && move + 1 == first + length ? Tr::tr("After step %1 of %2: %3")
                                               : Tr::tr("Step %1 of %2: %3"))
        .arg(numberText(step + 1), numberText(routine.steps().size()), name);
}

/// Of the move after `step`, while it is made or once it has been.
QString moveTitle(const Frame& frame, const Count& step, bool made)
{
    const unsigned moves = frame.routine().length();
    const Count number = step / moves + 1;
    const auto count = frame.run.cycleCount();
    QString round = numberText(number, 12);
    if (count)
        round = Tr::tr("%1 of %2").arg(round, numberText(*count, 12));
    if (hasOneMove(frame))
        return countingTitle(frame.routine(), round, count.value_or(number), made);
    const QString title = titleInRound(frame.routine(), toWord(step % moves), made);
    return step < moves ? title : Tr::tr("%1 · round %2").arg(title, round);
}

QString restTitle(const Frame& frame, const Count& step)
{
    if (frame.run.isRestoredAt(step))
        return Tr::tr("Back in order");
    return step == 0 ? Tr::tr("Starting order") : moveTitle(frame, step - 1, true);
}

} // namespace

QString phaseName(const Move& move, Phase::Kind kind)
{
    using enum Phase::Kind;
    switch (kind) {
    case turtleAndHare:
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
        return styleOf(move).style == Style::swaps ? Tr::tr("Swap") : Tr::tr("Deal");
    case square:
        return Tr::tr("Square");
    }
    return {};
}

bool isHome(const Frame& frame, const MoveProgress& progress)
{
    return !progress.phase && frame.run.isRestoredAt(progress.step);
}

QString stageTitle(const Frame& frame, const MoveProgress& progress)
{
    if (isHome(frame, progress)) {
        const Count count = *frame.run.cycleCount();
        return Tr::tr("✓ Back in order after %1")
            .arg(countText(unitOfRepeats(frame.routine()), count));
    }
    if (frame.showsRings() && frame.moment().pictured == Playhead{})
        return Tr::tr("Why %1?").arg(numberText(*frame.run.cycleCount(), 12));
    if (!progress.phase)
        return restTitle(frame, progress.step);
    const QString title = moveTitle(frame, progress.step, false);
    return hasOneMove(frame) && !frame.showsRings()
               ? Tr::tr("%1: %2").arg(
                     title,
                     phaseName(frame.run.moveAfter(progress.step), *progress.phase).toLower())
               : title;
}

QString deckAndRoutine(const Frame& frame)
{
    constexpr qsizetype longest = 40;
    const auto& steps = frame.routine().steps();
    QString routine = steps.size() == 1 ? stepName(steps.front())
                                        : QString::fromStdString(toString(frame.routine()));
    if (routine.size() > longest)
        routine = routine.left(longest - 1) + u'…';
    return Tr::tr("%1 card(s) · %2", nullptr, pluralOf(frame.deck().size()))
        .arg(numberText(frame.deck().size(), 12), routine);
}

QString comparedTitle(const Frame& frame, const MoveProgress& progress)
{
    QString name = deckAndRoutine(frame);
    const unsigned moves = frame.routine().length();
    const Count reached = frame.moment().pictured.arrival();
    if (isHome(frame, progress))
        return Tr::tr("✓ %1: back in order after %2").arg(name, numberText(reached / moves, 12));
    if (const auto count = frame.run.cycleCount(); reached == 0)
        return count ? Tr::tr("%1: takes %2")
                           .arg(name, countText(unitOfRepeats(frame.routine()), *count))
                     : name;
    QString number = numberText(reached, 12);
    if (frame.run.cycleCount())
        number = Tr::tr("%1 of %2").arg(number, numberText(frame.run.end(), 12));
    if (!progress.phase)
        return Tr::tr("%1: after %2").arg(name, number);
    return (unitOf(frame.routine().moves()) == Unit::shuffles ? Tr::tr("%1: shuffle %2")
                                                              : Tr::tr("%1: move %2"))
        .arg(name, number);
}

QString briefStageTitle(Frame frame, const MoveProgress& progress)
{
    frame.run.setSecret(true);
    return isHome(frame, progress) ? Tr::tr("✓ Back in order") : stageTitle(frame, progress);
}

QString stageCaption(const Frame& frame, const MoveProgress& progress)
{
    if (!progress.phase)
        return sentences({stackText(frame, frame.run.orderAt(progress.step)),
                          restCaption(frame, progress.step), checkText(frame, progress.step)});
    if (const auto search = searchAt(frame, progress))
        return searchCaption(frame, progress.step, *search);
    const Move& move = frame.run.moveAfter(progress.step);
    if (progress.phase == Phase::Kind::deal && move.isRandom()
        && styleOf(move).style == Style::swaps)
        return swapCaption(frame, progress);
    switch (*progress.phase) {
    case Phase::Kind::turtleAndHare:
        return turtleCaption(frame, progress);
    case Phase::Kind::cut:
        return sentences({cutCaption(frame, progress.step), checkText(frame, progress.step)});
    case Phase::Kind::spread:
        return Tr::tr("Each card stands over or under the gap that it will fill.");
    default:
        return moveCaption(move);
    }
}

QString stageDescription(const Frame& frame)
{
    // A picture that leaves the window may show only a few of the cards, and must not name the
    // rest.
    if (!frame.onScreen())
        return stageTitle(frame, progressOf(frame)) + ". "
               + Tr::tr("A deck of %1 card(s).", nullptr, pluralOf(frame.deck().size()))
                     .arg(numberText(frame.deck().size()));
    constexpr DeckSize describedCards = 104;
    const Snapshot order = frame.run.orderAt(frame.moment().reportedStep);
    QStringList words{restTitle(frame, frame.moment().reportedStep) + '.', stackText(frame, order),
                      checkText(frame, frame.moment().reportedStep)};
    if (frame.pinned) {
        const auto titleAtRest = [](Frame deck) {
            deck.sharedMoment.pictured = {deck.sharedMoment.reportedStep};
            return comparedTitle(deck, {deck.moment().reportedStep});
        };
        words << Tr::tr("Pinned above: %1. Beneath it: %2.")
                     .arg(titleAtRest(frame.ofPinned()), titleAtRest(frame));
    } else {
        words << deckAndRoutine(frame) + '.';
    }
    if (frame.showsOneCard()) {
        const OneCardWords told = oneCardWords(frame, {frame.moment().reportedStep});
        words << told.title + '.' << told.caption
              << Tr::tr("In the bracket: %1.").arg(told.bracket);
    }
    if (frame.showsRings())
        words << Tr::tr("The cards are in their rings.") << ringsConclusion(frame);
    if (frame.view.followed && !frame.showsOneCard())
        words << Tr::tr("Following %1: position %2.")
                     .arg(frame.cardText(*frame.view.followed),
                          frame.positionText(order.positionOf(*frame.view.followed)));
    if (!frame.run.plan().marks.empty())
        words << marksText(frame, order) + '.';
    words << Tr::tr("From the top:");
    words.removeAll({});
    for (Index position = 0; position < std::min(order.size(), describedCards); ++position)
        words << frame.numbering().cardLabel(frame.deck(), order.cardAt(position));
    return words.join(' ');
}

} // namespace faro::ui
