#include "stage/ring_captions.h"

#include "display_text.h"
#include "move_text.h"
#include "stage/ring_layout.h"

#include <QStringList>

namespace faro::ui {

QString ruleOfRings(Unit unit)
{
    if (unit == Unit::shuffles)
        return Tr::tr("Each card stays in its ring, and every shuffle turns every ring one place.");
    return unit == Unit::moves
               ? Tr::tr("Each card stays in its ring, and every move turns every ring one place.")
               : Tr::tr("Each card stays in its ring, and every round turns every ring one place.");
}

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
    return rings->namesPlaces ? rule + ' ' + Tr::tr("The small numbers are places in the deck.")
                              : rule;
}

QString ringsConclusion(const Frame& frame)
{
    constexpr std::size_t mostLengthsNamed = 8;
    const QString after = countText(unitOfRepeats(frame.routine()), *frame.run.cycleCount());
    if (frame.run.cycles() == nullptr || frame.run.cycles()->groups().size() > mostLengthsNamed)
        return Tr::tr("The dials are all home after %1, and no sooner.").arg(after);
    QStringList lengths;
    for (const Cycles::Group& group : frame.run.cycles()->groups())
        lengths.prepend(numberText(group.length));
    const QString last = lengths.takeLast();
    return lengths.empty()
               ? Tr::tr("Every ring comes home after %1, and so does the deck.").arg(after)
               : Tr::tr("Rings of %1 and %2 cards are all home after %3, and no sooner.")
                     .arg(lengths.join(", "), last, after);
}

} // namespace faro::ui
