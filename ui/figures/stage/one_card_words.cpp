#include "stage/one_card_words.h"

#include "display_text.h"
#include "move_text.h"
#include "stage/cards_above.h"

namespace faro::ui {
namespace {

/// The numbers of one shuffle, as text.
struct Shuffled {
    Shuffled(const Frame& frame, const CardsAbove& above, const Count& step)
        : rule(*doublingOf(frame.deck().size(), frame.routine())), sum(*above.sumAfter(step)),
          isIn(above.countsItself()), hasHalves(rule.multiplier == 2),
          before(above.numerals().place(sum.single)), after(above.numerals().place(sum.wrapped)),
          cutOff(above.numerals().number(sum.cutOff)),
          inPile(above.numerals().place(sum.single - sum.cutOff)),
          piles(numberText(rule.multiplier)), partners(numberText(rule.multiplier - 1)),
          whole(above.sumText(step))
    {
    }

    Doubling rule;
    Doubling::Sum sum;
    bool isIn;
    bool hasHalves;
    QString before;
    QString after;
    QString cutOff;
    QString inPile; ///< What is left of the count after the cut.
    QString piles;
    QString partners; ///< How many each card gains.
    QString whole;    ///< The whole sum.
};

QString countedText(const CardsAbove& above, const Count& count)
{
    const QString number = above.numerals().place(count);
    return (above.countsItself() ? Tr::tr("%1 card(s), counting yours", nullptr, pluralOf(count))
                                 : Tr::tr("%1 card(s) above yours", nullptr, pluralOf(count)))
        .arg(above.numerals().areBinary() ? QString("%1 (%2)").arg(number, numberText(count))
                                          : number);
}

OneCardWords wordsAtTheStart(const Frame& frame, const CardsAbove& above)
{
    const QString card = frame.cardText(*frame.view.followed).left(24);
    return {above.countsItself() ? Tr::tr("Count the cards down to yours")
                                 : Tr::tr("Count the cards above yours"),
            {Tr::tr("Your card is %1. Watch what each shuffle does to that count.").arg(card)},
            countedText(above, above.at(0))};
}

QString cutSentence(const Shuffled& move)
{
    if (move.sum.wraps == 0)
        return move.hasHalves ? Tr::tr("Your card is in the top half, so the cut takes none away.")
                              : Tr::tr("Your card is in the top pile, so the cut takes none away.");
    return (move.hasHalves ? Tr::tr("The cut takes the top half away: %1 − %2 = %3.")
                           : Tr::tr("The cut takes the piles above away: %1 − %2 = %3."))
        .arg(move.before, move.cutOff, move.inPile);
}

QString partnerTitle(const Shuffled& move)
{
    if (move.hasHalves)
        return move.isIn ? Tr::tr("Each card down to yours gains a partner")
                         : Tr::tr("Each card above yours gains a partner");
    return (move.isIn ? Tr::tr("Each card down to yours gains %1 partners")
                      : Tr::tr("Each card above yours gains %1 partners"))
        .arg(move.partners);
}

OneCardWords wordsFromTheTop(const Shuffled& move)
{
    if (move.sum.single == 0)
        return {Tr::tr("No card is above yours, so it stays on top"),
                {Tr::tr("There is no card to gain a partner: %1.").arg(move.whole)},
                {}};
    QStringList caption{
        move.hasHalves
            ? Tr::tr(
                  "The weave puts an orange card beside each blue one, so the count doubles: %1.")
                  .arg(move.whole)
            : Tr::tr("The weave puts a card from every other pile beside each one: %1.")
                  .arg(move.whole)};
    if (move.isIn)
        caption << Tr::tr("In an in-shuffle partners land on top, even your card’s own. That is "
                          "why it is counted too.");
    return {Tr::tr("%1, so %2 becomes %3").arg(partnerTitle(move), move.before, move.after),
            caption,
            {}};
}

/// Says what becomes of the cards that the cut has left above the followed one.
QString partnersSentence(const Shuffled& move, const QString& own)
{
    const QString sum =
        move.inPile + " × " + move.piles + (move.isIn ? " − " : " + ") + own + " = " + move.after;
    if (!move.hasHalves)
        return (move.isIn
                    ? Tr::tr("Each gains %1 partners, with %2 of your card’s beneath it: %3.")
                    : Tr::tr("Each gains %1 partners, with %2 of your card’s above it too: %3."))
            .arg(move.partners, own, sum);
    if (move.isIn)
        return Tr::tr("Each gains a partner above it, except your card: %1.").arg(sum);
    return (move.sum.single == move.sum.cutOff
                ? Tr::tr("Only your card’s own partner lands above it: %1.")
                : Tr::tr("Each gains a partner, and your card’s own partner lands above it: %1."))
        .arg(sum);
}

OneCardWords wordsFromBeneath(const Shuffled& move, const Numerals& numerals)
{
    const QString own = numerals.number(move.sum.wraps);
    const QString lost = numerals.number(move.sum.wraps * toCount(move.rule.modulus));
    const QString loss =
        move.cutOff + " × " + move.piles + (move.isIn ? " + " : " − ") + own + " = " + lost;
    QString why;
    if (move.hasHalves)
        why = (move.isIn ? Tr::tr("Plain doubling would count the %1 cut away, twice, and your "
                                  "card’s partner:")
                         : Tr::tr("Plain doubling would count the %1 cut away, twice, and miss "
                                  "your card’s partner:"))
                  .arg(move.cutOff);
    else
        why =
            (move.isIn
                 ? Tr::tr("Plain multiplying would count the %1 cut away, %2 times, and %3 more:")
                 : Tr::tr("Plain multiplying would count the %1 cut away, %2 times, and miss %3:"))
                .arg(move.cutOff, move.piles, own);
    why = Tr::tr("%1 %2 too many. So %3.").arg(why, loss, move.whole);
    return {(move.hasHalves ? Tr::tr("From the bottom half, %1 becomes %2")
                            : Tr::tr("From a lower pile, %1 becomes %2"))
                .arg(move.before, move.after),
            {cutSentence(move) + ' ' + partnersSentence(move, own), why},
            {}};
}

/// Returns what is special about a card that is home sooner than the deck, or nothing.
QString earlyHomecoming(const Frame& frame, const Doubling& rule)
{
    const std::uint64_t period = rule.period(*frame.view.followed + rule.topNumber);
    if (period == 1)
        return Tr::tr("Your card never moves.");
    return toCount(period) == frame.run.cycleCount()
               ? QString()
               : Tr::tr("Your card is home every %1.")
                     .arg(countText(Unit::shuffles, toCount(period)));
}

} // namespace

OneCardWords oneCardWords(const Frame& frame, const MoveProgress& progress)
{
    const CardsAbove above(frame);
    const auto step = summedStep(progress);
    if (!step)
        return wordsAtTheStart(frame, above);
    const Shuffled move(frame, above, *step);
    const Count inPile = move.sum.single - move.sum.cutOff;
    if (progress.phase && progress.carrying == 0)
        return {Tr::tr("Shuffle %1: the cut").arg(numberText(*step + 1)),
                {cutSentence(move)},
                countedText(above, progress.opening < 0.5 ? move.sum.single : inPile)};
    if (progress.phase && progress.closing == 0 && move.sum.single > 0)
        return {partnerTitle(move),
                {cutSentence(move)},
                inPile > 1 ? Tr::tr("%1 card(s) and their partners", nullptr, pluralOf(inPile))
                                 .arg(move.inPile)
                           : Tr::tr("Partners move in")};

    OneCardWords words =
        move.sum.wraps == 0 ? wordsFromTheTop(move) : wordsFromBeneath(move, above.numerals());
    if (!progress.phase && frame.run.isRestoredAt(progress.step))
        words.caption = {Tr::tr("The count is what it was at the start, so your card is home: %1.")
                             .arg(move.whole)};
    words.bracket = countedText(above, move.sum.wrapped);
    return words;
}

QStringList whyAllComeHome(const Frame& frame)
{
    const auto count = frame.run.cycleCount();
    // A lesson comes to the reason by steps, and so keeps it until the cards are home.
    if (!count
        || (frame.appearance.inLesson && !frame.run.isRestoredAt(frame.moment().pictured.step)))
        return {Tr::tr("When will your card be home? Will the others be home too?")};
    const Doubling rule = *doublingOf(frame.deck().size(), frame.routine());
    if (*count == 1)
        return {Tr::tr("No card moves, so one shuffle is enough.")};
    const Numerals numerals(frame);
    const QString early = earlyHomecoming(frame, rule);
    const QString opening = early.isEmpty() ? early : early + ' ';
    const QString shuffles = countText(Unit::shuffles, *count);
    if (numerals.areBinary() && rule.multiplier == 2 && rule.topNumber == 0)
        return {opening
                    + Tr::tr("For every card, a shuffle slides the digits of its count to the "
                             "left, and the first goes round to the end."),
                Tr::tr("After %1 the digits have gone all the way round, so every card is home.")
                    .arg(shuffles)};

    const QString modulus = numerals.number(toCount(rule.modulus));
    const QString doublings =
        rule.multiplier == 2
            ? Tr::tr("%1 doubling(s)", nullptr, pluralOf(*count)).arg(numberText(*count))
            : shuffles;
    const QString question = opening + Tr::tr("And the others?");
    constexpr int largestPowerWritten = 10'000'000;
    const auto division = rule.homecoming();
    if (!division || division->power > largestPowerWritten)
        return {question + ' '
                    + Tr::tr("%1 multiply any count by %2 × %2 × … × %2, which comes to 1 more "
                             "than a multiple of %3.")
                          .arg(doublings, numberText(rule.multiplier), modulus),
                Tr::tr("The cuts take away only such multiples, so every count ends as it began, "
                       "and every card is home.")};
    const QString power = numerals.number(division->power);
    const Count example = rule.modulus > 3 ? 3 : 2;
    return {question + ' '
                + Tr::tr("%1 multiply any count by %2, which is %3 × %4 + 1.")
                      .arg(doublings, power, numerals.number(division->quotient), modulus),
            Tr::tr("The cuts take away only %1s, so every card is home. A count of %2 becomes %2 × "
                   "%3 = %4 × %1 + %2, less the %1s: %2 again.")
                .arg(modulus, numerals.number(example), power,
                     numerals.number(example * division->quotient))};
}

} // namespace faro::ui
