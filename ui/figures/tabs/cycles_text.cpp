#include "tabs/cycles_text.h"

#include "display_text.h"

#include <faro/cycle_count.h>
#include <faro/doubling.h>
#include <faro/limits.h>
#include <faro/shuffle_group.h>

#include <algorithm>
#include <utility>

namespace faro::ui {
namespace {

constexpr std::size_t longestPath = 12;
constexpr std::size_t longestCycle = 30;
constexpr std::size_t mostSizes = 5;
constexpr std::size_t mostLengths = 40;

QString powerText(const PrimePower& power)
{
    return numberText(power.prime) + (power.exponent > 1 ? superscript(power.exponent) : QString());
}

/// Returns text such as "8, 2 and 1", which names the lengths from the longest.
QString ringLengthsText(const Cycles& cycles)
{
    const auto groups = cycles.groups();
    QStringList lengths;
    for (const Cycles::Group& group : groups.last(std::min(groups.size(), mostLengths)))
        lengths.prepend(numberText(group.length));
    if (groups.size() > mostLengths)
        lengths << Tr::tr("shorter ones");
    return listText(lengths);
}

QString ringsNote(const Cycles& cycles)
{
    return Tr::tr("A cycle, or ring, is home after any multiple of its length. The length(s) here "
                  "are %1, so "
                  "the deck is back at their least common multiple, %2.",
                  nullptr, pluralOf(cycles.groups().size()))
        .arg(ringLengthsText(cycles), numberText(cycles.order(), limits::numberDigits));
}

/// Returns how the count follows from the factors of the modulus, if it has more than one.
QString factorsNote(const Doubling& rule)
{
    QStringList powers;
    QStringList periods;
    for (const auto& [power, period] : rule.factors()) {
        powers << powerText(power);
        periods << numberText(period);
    }
    if (powers.size() < 2)
        return {};
    return Tr::
        tr("The count can also be found from %1 = %2. Powers of %5 first leave a remainder of 1 by "
           "those factors after %3 shuffle(s), and the least common multiple of these is %4.",
           nullptr, pluralOf(rule.period(1)))
            .arg(numberText(rule.modulus), powers.join(" × "), listText(periods),
                 numberText(rule.period(1)), numberText(rule.multiplier));
}

QString groupNote(DeckSize size)
{
    // A rounded number has spaces in it, at which a line must not break.
    const auto unbroken = [](const Count& orders) {
        return numberText(orders, 15).replace(' ', QChar::Nbsp);
    };
    return Tr::tr("In- and out-shuffles together can put %1 card(s) in %2 orders, out of %3.",
                  nullptr, pluralOf(size))
        .arg(numberText(size), unbroken(reachableOrders(size)), unbroken(allOrders(size)));
}

QString otherSizesHtml(const Frame& frame, const Doubling& rule)
{
    const std::uint64_t count = rule.period(1);
    if (count > limits::listedCount || rule.multiplier > 2)
        return {};
    std::vector<DeckSize> sizes =
        sizesWithCount(count, rule.topNumber == 0 ? Lead::top : Lead::bottom);
    std::erase(sizes, frame.deck().size());
    if (sizes.empty())
        return Tr::tr("No other even size has this count.");
    QStringList links;
    for (const DeckSize size : std::span(sizes).first(std::min(sizes.size(), mostSizes)))
        links << QString("<a href='size:%1'>%2</a>").arg(size).arg(numberText(size));
    if (sizes.size() > mostSizes)
        links << Tr::tr("and %1 more").arg(numberText(sizes.size() - mostSizes));
    return Tr::tr("Other even sizes with this count: %1.").arg(links.join(" · "));
}

} // namespace

QStringList cyclesNotes(const Frame& frame)
{
    QStringList notes;
    if (frame.run.cycles())
        notes << ringsNote(*frame.run.cycles());
    const auto rule = doublingOf(frame.deck().size(), frame.routine());
    if (rule)
        notes << factorsNote(*rule);
    if (rule && rule->multiplier == 2 && !rule->isInverse && hasGroupSize(frame.deck().size()))
        notes << groupNote(frame.deck().size());
    notes.removeAll(QString());
    return notes;
}

QString cyclesHtml(const Frame& frame)
{
    if (!frame.run.cycleCount())
        return {};
    QStringList paragraphs = cyclesNotes(frame);
    for (QString& paragraph : paragraphs)
        paragraph = paragraph.toHtmlEscaped();
    if (const auto rule = doublingOf(frame.deck().size(), frame.routine()))
        paragraphs << otherSizesHtml(frame, *rule);
    paragraphs.removeAll(QString());
    QString html;
    for (const QString& paragraph : std::as_const(paragraphs))
        html += "<p style='margin: 5px 0'>" + paragraph + "</p>";
    return html;
}

QString cyclesHeading(const Frame& frame)
{
    const std::size_t count = frame.run.cycles()->size();
    return Tr::tr("%1 ring(s). Click one to see its cards.", nullptr, pluralOf(count))
        .arg(numberText(count));
}

QStringList cycleLines(const Frame& frame, std::size_t most)
{
    const Cycles* cycles = frame.run.cycles();
    QStringList lines;
    for (std::size_t cycle = 0; cycle < std::min(cycles->size(), most); ++cycle) {
        const auto visits = (*cycles)[cycle];
        const bool cutShort = visits.size() > longestCycle;
        QStringList numbers;
        for (const Position position : visits.first(cutShort ? longestPath : visits.size()))
            numbers << frame.positionText(position);
        lines << (cutShort
                      ? Tr::tr("%2 long: (%1 …)").arg(numbers.join(' '), numberText(visits.size()))
                      : '(' + numbers.join(' ') + ')');
    }
    if (cycles->size() > most)
        lines << Tr::tr("… and %1 more").arg(numberText(cycles->size() - most));
    return lines;
}

} // namespace faro::ui
