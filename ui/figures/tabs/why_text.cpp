#include "tabs/why_text.h"

#include "display_text.h"

#include <faro/cycle_count.h>
#include <faro/doubling.h>
#include <faro/limits.h>

namespace faro::ui {
namespace {

constexpr std::size_t longestPath = 12;
constexpr std::size_t longestCycle = 30;
constexpr std::size_t mostSizes = 5;
constexpr std::size_t mostLengths = 40;

QString paragraph(const QString& text)
{
    return "<p style='margin: 5px 0'>" + text + "</p>";
}

QString heading(const Count& count)
{
    return "<h3 style='margin: 0'>" + Tr::tr("Why %1?").arg(numberText(count)) + "</h3>";
}

QString listOf(const QStringList& items)
{
    return items.size() < 2
               ? items.value(0)
               : Tr::tr("%1 and %2").arg(items.first(items.size() - 1).join(", "), items.back());
}

QString powerText(const PrimePower& power)
{
    return numberText(power.prime) + (power.exponent > 1 ? superscript(power.exponent) : QString());
}

QString ruleText(const Frame& frame, const Doubling& rule)
{
    const std::array doublings{Tr::tr("doubles a card’s position and takes away 1"),
                               Tr::tr("doubles a card’s position"),
                               Tr::tr("doubles a card’s position and adds 1")};
    const QString doubling =
        doublings.at(static_cast<std::size_t>(rule.sumFrom(0, frame.numbering.first()).offset) + 1);
    const QString action = rule.isInverse ? Tr::tr("This move undoes a perfect shuffle, which %1.")
                                          : Tr::tr("Each shuffle %1.");
    return paragraph(action.arg(doubling) + ' '
                     + Tr::tr("Past the bottom of the deck, it takes away <b>%1</b>, the modulus. "
                              "The deck is back when the doublings come to ×1.")
                           .arg(numberText(rule.modulus)));
}

QString factorsText(const Doubling& rule, const Count& count)
{
    QStringList powers;
    QStringList periods;
    QStringList findings;
    for (const auto& [power, period] : rule.factors()) {
        powers << powerText(power);
        periods << numberText(period);
        findings << Tr::tr("every <b>%1</b> modulo %2").arg(periods.back(), powers.back());
    }
    const QString modulus = numberText(rule.modulus);
    if (powers.empty())
        return paragraph(Tr::tr("With a modulus of 1 no card moves, so one shuffle does it."));
    if (powers.size() == 1) {
        const QString kind = powers[0] == modulus ? Tr::tr("%1 is prime.").arg(modulus)
                                                  : modulus + " = " + powers[0] + '.';
        return paragraph(kind + ' '
                         + Tr::tr("Doubling has period <b>%1</b>: that is the first power of 2 to "
                                  "leave remainder 1.")
                               .arg(periods[0]));
    }
    return paragraph(Tr::tr("%1 = %2. Doubling repeats %3. They first repeat together at the least "
                            "common multiple of %4, which is <b>%5</b>.")
                         .arg(modulus, powers.join(" × "), listOf(findings), listOf(periods),
                              numberText(count)));
}

QString exampleText(const Frame& frame, const Doubling& rule)
{
    const Index card = frame.followed.value_or(rule.topNumber == 0 ? 1 : 0);
    std::uint64_t number = card + rule.topNumber;
    const std::uint64_t period = rule.period(number);
    QStringList path{frame.positionText(card)};
    for (std::size_t step = 0; step < std::min<std::uint64_t>(period, longestPath); ++step) {
        number = rule.next(number);
        path << frame.positionText(number - rule.topNumber);
    }
    if (period > longestPath)
        path << "…" << path.front();
    return paragraph(
        Tr::tr("Card <b>%1</b> visits positions %2: home after %3 shuffle(s).", nullptr,
               pluralOf(period))
            .arg(frame.cardText(card).toHtmlEscaped(), path.join(" → "), numberText(period)));
}

QString otherSizesText(const Frame& frame, const Doubling& rule, const Count& count)
{
    if (count > toCount(limits::listedCount))
        return {};
    std::vector<DeckSize> sizes =
        sizesWithCount(toWord(count), rule.topNumber == 0 ? Lead::top : Lead::bottom);
    std::erase(sizes, frame.deck.size());
    if (sizes.empty())
        return paragraph(Tr::tr("No other even size has this count."));
    QStringList links;
    for (const DeckSize size : std::span(sizes).first(std::min(sizes.size(), mostSizes)))
        links << QString("<a href='size:%1'>%2</a>").arg(size).arg(numberText(size));
    if (sizes.size() > mostSizes)
        links << Tr::tr("and %1 more, which “faro sizes” prints")
                     .arg(numberText(sizes.size() - mostSizes));
    return paragraph(Tr::tr("Other even sizes with this count: %1.").arg(links.join(" · ")));
}

QString fromCycleLengths(const Frame& frame, const Cycles& cycles)
{
    const auto groups = cycles.groups();
    QStringList lengths;
    for (const Cycles::Group& group : groups.first(std::min(groups.size(), mostLengths)))
        lengths << "<b>" + numberText(group.length) + "</b>";
    if (groups.size() > mostLengths)
        lengths << Tr::tr("%1 more").arg(numberText(groups.size() - mostLengths));
    const Index card = frame.followed.value_or(0);
    const std::size_t own = cycles[cycles.cycleOf(static_cast<Card>(card))].size();
    return heading(cycles.order())
           + paragraph(Tr::tr("Each round moves every card one place along its cycle, so a card is "
                              "home after any multiple of its cycle’s length."))
           + paragraph(Tr::tr("The length(s) here are %1. All are home at once at their least "
                              "common multiple, which is <b>%2</b>.",
                              nullptr, pluralOf(groups.size()))
                           .arg(listOf(lengths), numberText(cycles.order(), limits::numberDigits)))
           + paragraph(
               Tr::tr("Card <b>%1</b> is in a cycle of %2, so it is home every %2 round(s).",
                      nullptr, pluralOf(own))
                   .arg(frame.cardText(card).toHtmlEscaped(), numberText(own)));
}

} // namespace

QString whyHtml(const Frame& frame)
{
    if (frame.routine.isRandom()) {
        return paragraph(
            Tr::tr("Each round of a random routine moves the cards differently, so no number of "
                   "rounds is sure "
                   "to bring them home. The Fairness tab shows how well it mixes them."));
    }
    if (!frame.showsCycles())
        return {};
    if (const auto rule = doublingOf(frame.deck.size(), frame.routine)) {
        const Count count = cycleCount(frame.deck.size(), frame.routine);
        return heading(count) + ruleText(frame, *rule) + factorsText(*rule, count)
               + exampleText(frame, *rule) + otherSizesText(frame, *rule, count);
    }
    return frame.cycles() ? fromCycleLengths(frame, *frame.cycles()) : QString();
}

QString cyclesHeading(const Frame& frame)
{
    const std::size_t count = frame.cycles()->size();
    return Tr::tr("%1 cycle(s); choose one to light it", nullptr, pluralOf(count))
        .arg(numberText(count));
}

QStringList cycleLines(const Frame& frame, std::size_t most)
{
    const Cycles* cycles = frame.cycles();
    QStringList lines;
    for (std::size_t cycle = 0; cycle < std::min(cycles->size(), most); ++cycle) {
        const auto visits = (*cycles)[cycle];
        const bool cutShort = visits.size() > longestCycle;
        QStringList numbers;
        for (const Position position : visits.first(cutShort ? longestPath : visits.size()))
            numbers << QString::number(position + (frame.numbering.fromZero ? 0 : 1));
        lines << (cutShort
                      ? Tr::tr("%2 long: (%1 …)").arg(numbers.join(' '), numberText(visits.size()))
                      : '(' + numbers.join(' ') + ')');
    }
    if (cycles->size() > most)
        lines << Tr::tr("… and %1 more, which “faro cycles” prints")
                     .arg(numberText(cycles->size() - most));
    return lines;
}

} // namespace faro::ui
