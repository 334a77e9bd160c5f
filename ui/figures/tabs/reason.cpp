#include "tabs/reason.h"

#include "display_text.h"
#include "move_text.h"
#include "numerals.h"
#include "stage/ring_captions.h"
#include "tabs/why_text.h"

#include <faro/doubling.h>

#include <QStringList>

#include <ranges>
#include <span>
#include <utility>

namespace faro::ui {
namespace {

QString whyTitle(const Count& count)
{
    return Tr::tr("Why %1?").arg(numberText(count));
}

/// Puts the card on the rung that it has reached. A picture of the start that cannot be played
/// shows the whole way instead.
Ladder climbed(Ladder ladder, const Frame& frame)
{
    const Count rounds = frame.moment().pictured.arrival() / frame.routine().length();
    if (rounds == 0) {
        ladder.reached = frame.onScreen() ? 0 : ladder.length;
        return ladder;
    }
    ladder.reached = toWord((rounds - 1) % toCount(ladder.length)) + 1;
    ladder.roundsBefore = rounds - toCount(ladder.reached);
    return ladder;
}

/// Where the window counts otherwise, it names the card that the ladder follows.
QString countingRule(const Frame& frame, const Doubling& rule)
{
    if (std::cmp_equal(rule.topNumber, frame.numbering().first()))
        return Tr::tr("Count places from %1.").arg(rule.topNumber);
    return (rule.topNumber == 0
                ? Tr::tr(
                      "Count places from 0 here, one less than elsewhere: card %1 is at place 1.")
                : Tr::tr(
                      "Count places from 1 here, one more than elsewhere: card %1 is at place 1."))
        .arg(frame.cardText(1 - rule.topNumber).left(12));
}

QString doublingRule(const Doubling& rule, const Numerals& numerals)
{
    if (rule.multiplier > 2)
        return (rule.isInverse ? Tr::tr("Each shuffle divides a place by %1; first add %2 until it "
                                        "can be divided.")
                               : Tr::tr("A shuffle multiplies each place by %1. If that passes the "
                                        "bottom, subtract %2 until it fits."))
            .arg(numerals.number(toCount(rule.multiplier)), numerals.number(toCount(rule.modulus)));
    if (numerals.areBinary() && rule.topNumber == 0)
        return rule.isInverse ? Tr::tr("In binary, halving moves every bit to the right, and the "
                                       "last bit goes round to the front.")
                              : Tr::tr("In binary, doubling moves every bit to the left, and the "
                                       "first bit goes round to the end.");
    return (rule.isInverse
                ? Tr::tr("Each anti-faro halves a place; if it is odd, add %1 first.")
                : Tr::tr("A shuffle doubles each place. If that passes the bottom, subtract %1."))
        .arg(numerals.number(toCount(rule.modulus)));
}

Ladder doublingLadder(const Doubling& rule, const Numerals& numerals)
{
    constexpr qsizetype longestUnderArrow = 7;
    const QString over = (rule.isInverse ? "÷ " : "× ") + numerals.number(toCount(rule.multiplier));
    const auto rung = [=](std::uint64_t index) {
        Rung made{numerals.place(toCount(rule.after(1, index)))};
        if (index == 0)
            return made;
        made.over = over;
        const Index from = rule.after(1, index - 1) - rule.topNumber;
        if (const Count wraps = rule.sumFrom(from, static_cast<int>(rule.topNumber)).wraps;
            wraps > 0) {
            const QString amount = numerals.number(wraps * toCount(rule.modulus));
            made.under = (rule.isInverse ? "+ " : "− ")
                         + (amount.size() > longestUnderArrow ? QString("…") : amount);
            if (rule.isInverse) // The modulus is added before the halving, so it is read first.
                std::swap(made.over, made.under);
        }
        return made;
    };
    return {.length = rule.period(1), .rung = rung, .hasBits = numerals.areBinary()};
}

QString doublingSum(const Doubling& rule, const Numerals& numerals)
{
    constexpr std::uint64_t mostFactorsWritten = 4;
    const std::uint64_t count = rule.period(1);
    const QString multiplier = numerals.number(toCount(rule.multiplier));
    const QString modulus = numerals.number(toCount(rule.modulus));
    const QString power = multiplier + superscript(count);
    const auto division = rule.homecoming();
    if (!division)
        return Tr::tr("%1 = (a multiple of %2) + 1").arg(power, modulus);
    const QString sum =
        QString("%1 = %2 × %3 + 1")
            .arg(numerals.number(division->power), numerals.number(division->quotient), modulus);
    if (!numerals.areBinary())
        return power + " = " + sum;
    // An exponent in binary would be misread, so the factors are written out or left out.
    return count == 1 || count > mostFactorsWritten
               ? sum
               : QStringList(static_cast<qsizetype>(count), multiplier).join(" × ") + " = " + sum;
}

Reason reasonByDoubling(const Frame& frame, const Doubling& rule)
{
    const Numerals numerals(frame);
    const std::uint64_t count = rule.period(1);
    QString conclusion = Tr::tr("Neither card moves, so one shuffle is enough.");
    if (rule.modulus > 1 && rule.multiplier > 2)
        conclusion = Tr::tr("Multiplying by %2, %1 time(s) over, leaves a remainder of 1, so every "
                            "card is back.",
                            nullptr, pluralOf(count))
                         .arg(numberText(count), numberText(rule.multiplier));
    else if (rule.modulus > 1)
        conclusion =
            (rule.isInverse
                 ? Tr::tr("%1 doublings leave a remainder of 1, and as many halvings undo them.")
                 : Tr::tr(
                       "%1 doublings leave a remainder of 1, so each card is back in its place."))
                .arg(numberText(count));
    return {.title = whyTitle(toCount(count)),
            .rule = countingRule(frame, rule) + ' ' + doublingRule(rule, numerals),
            .ladder = climbed(doublingLadder(rule, numerals), frame),
            .sum = doublingSum(rule, numerals),
            .conclusion = conclusion};
}

std::span<const Position> longestRing(const Cycles& cycles)
{
    std::size_t cycle = 0;
    while (cycles[cycle].size() < cycles.groups().back().length)
        ++cycle;
    return cycles[cycle];
}

/// Returns text such as "510 = 15 × 34 = 51 × 10 = 85 × 6": the count as whole laps of each ring.
/// The result is empty where that would say nothing, or too much.
std::optional<QString> lapsSum(const Cycles& cycles, const Count& count)
{
    constexpr qsizetype longestLine = 56;
    QString sum = numberText(count);
    for (const Cycles::Group& group : cycles.groups() | std::views::reverse) {
        if (group.length > 1)
            sum += " = " + numberText(count / group.length) + " × " + numberText(group.length);
        if (sum.size() > longestLine)
            return {};
    }
    return sum.count('=') > 1 ? std::optional(sum) : std::nullopt;
}

Reason reasonByRings(const Frame& frame, const Cycles& cycles)
{
    const Count count = cycles.order();
    const auto laps = lapsSum(cycles, count);
    const QString lengths = ringLengthsText(cycles, 7);
    const auto chosen = frame.chosenCycle();
    const auto ring = chosen ? cycles[*chosen] : longestRing(cycles);
    // The timeline owns the ring, and must last as long as the ladder.
    const auto rung = [ring, owner = frame.run.timeline(), numerals = Numerals(frame),
                       first = frame.numbering().first()](std::uint64_t index) {
        return Rung{numerals.place(Count(ring[index % ring.size()]) + first)};
    };
    return {
        .title = whyTitle(count),
        .rule =
            ruleOfRings(unitOfRepeats(frame.routine())) + ' '
            + (chosen ? Tr::tr("The chosen ring has %1 place(s):", nullptr, pluralOf(ring.size()))
                      : Tr::tr("The longest ring has %1 place(s):", nullptr, pluralOf(ring.size())))
                  .arg(numberText(ring.size())),
        .ladder = climbed({.length = ring.size(), .rung = rung}, frame),
        .sum = laps.value_or(Tr::tr("Rings of %1").arg(lengths)),
        .conclusion = laps ? Tr::tr("%1 is the first multiple of every ring’s length: %2.")
                                 .arg(numberText(count), lengths)
                           : Tr::tr("%1 is the first multiple of every ring’s length.")
                                 .arg(numberText(count))};
}

} // namespace

std::optional<Reason> reasonFor(const Frame& frame)
{
    if (frame.run.isSecret())
        return {};
    if (const auto rule = doublingOf(frame.deck().size(), frame.routine()))
        return reasonByDoubling(frame, *rule);
    if (const Cycles* cycles = frame.run.cycles())
        return reasonByRings(frame, *cycles);
    return {};
}

} // namespace faro::ui
