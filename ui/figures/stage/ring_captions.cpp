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
    if (frame.cycles() == nullptr)
        return Tr::
            tr("Each dial is a factor of %1, and is home when the remainder for that factor is 1.")
                .arg(numberText(*frame.routine.modulus(frame.deck.size())));
    const QString rule = ruleOfRings(unitOfRepeats(frame.routine));
    const std::optional<RingLayout> rings = ringLayoutOf(frame, area);
    if (!rings)
        return rule + ' ' + Tr::tr("One dial stands for all the rings of a length.");
    return rings->namesPlaces ? rule + ' ' + Tr::tr("The small numbers are places in the deck.")
                              : rule;
}

QString ringsConclusion(const Frame& frame)
{
    constexpr std::size_t mostLengthsNamed = 8;
    const QString after = countText(unitOfRepeats(frame.routine), *frame.timeline->cycleCount());
    if (frame.cycles() == nullptr || frame.cycles()->groups().size() > mostLengthsNamed)
        return Tr::tr("It takes %1 for all the dials to be home at once.").arg(after);
    QStringList lengths;
    for (const Cycles::Group& group : frame.cycles()->groups())
        lengths.prepend(numberText(group.length));
    const QString last = lengths.takeLast();
    return lengths.empty()
               ? Tr::tr("Every ring comes home after %1, and so does the deck.").arg(after)
               : Tr::tr("It takes %3 for rings of %1 and %2 to be home at once.")
                     .arg(lengths.join(", "), last, after);
}

} // namespace faro::ui
