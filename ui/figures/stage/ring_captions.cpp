#include "stage/ring_captions.h"

#include "display_text.h"
#include "move_text.h"
#include "stage/ring_layout.h"

#include <QStringList>

namespace faro::ui {

namespace {

QString ruleOfRings(Unit unit)
{
    if (unit == Unit::shuffles)
        return Tr::tr("Each card goes round a ring of places, as the arrows show: one place for "
                      "each shuffle.");
    return unit == Unit::moves ? Tr::tr("Each card goes round a ring of places, as the arrows "
                                        "show: one place for each move.")
                               : Tr::tr("Each card goes round a ring of places, as the arrows "
                                        "show: one place for each round.");
}

} // namespace

QString ringsCaption(const Frame& frame, const QRectF& area)
{
    if (frame.run.cycles() == nullptr)
        return Tr::
            tr("Each dial is a factor of %1, and is home when the remainder for that factor is 1.")
                .arg(numberText(*frame.routine().modulus(frame.deck().size())));
    const QString rule = ruleOfRings(unitOfRepeats(frame.routine()));
    const std::optional<RingLayout> rings = ringLayoutOf(frame, area);
    if (!rings)
        return rule + ' ' + Tr::tr("Rings of one size are drawn as one dial.");
    return rings->namesPlaces ? rule + ' ' + Tr::tr("The small numbers are the places.") : rule;
}

QString ringsConclusion(const Frame& frame)
{
    constexpr std::size_t mostLengthsNamed = 8;
    const QString after = countText(unitOfRepeats(frame.routine()), *frame.run.cycleCount());
    if (frame.run.cycles() == nullptr || frame.run.cycles()->groups().size() > mostLengthsNamed)
        return Tr::tr("The dials are all home together after %1, the least common multiple of "
                      "their lengths.")
            .arg(after);
    const Cycles& cycles = *frame.run.cycles();
    const DeckSize longest = cycles.groups().back().length;
    const DeckSize unmoved =
        cycles.groups().front().length == 1 ? cycles.groups().front().cycles : 0;
    if (longest > 1 && longest + unmoved == frame.deck().size())
        return (unmoved == 0 ? Tr::tr("The deck is one long ring of %1, so it is home after %2.")
                             : Tr::tr("The cards that move make one long ring of %1, so they are "
                                      "home after %2."))
            .arg(numberText(longest), after);
    QStringList lengths;
    for (const Cycles::Group& group : frame.run.cycles()->groups())
        lengths.prepend(numberText(group.length));
    const QString last = lengths.takeLast();
    return lengths.empty()
               ? Tr::tr("Every ring comes home after %1, and so does the deck.").arg(after)
               : Tr::tr("Rings of %1 and %2 are all home together after %3: the first number that "
                        "they all go into, or least common multiple.")
                     .arg(lengths.join(", "), last, after);
}

} // namespace faro::ui
