#include "tabs/fairness_text.h"

#include "display_text.h"
#include "move_text.h"

namespace faro::ui {

QString findingText(const Measurement& measurement, const Frame& frame)
{
    if (movesMeasured(frame) == 0)
        return Tr::tr("The deck is in order. Click Next to riffle it, and watch the map fade.");
    return translated(measurement.findings.at(static_cast<std::size_t>(frame.numbering().first())));
}

QString methodText(const Bias& bias)
{
    const QString method = bias.trials
                               ? Tr::tr("From %1 trials. Grey: no more than luck would give.")
                                     .arg(numberText(*bias.trials))
                               : Tr::tr("Worked out exactly.");
    return bias.distance
               ? method + ' ' + Tr::tr("Distance from fair: %1.").arg(*bias.distance, 0, 'g', 3)
               : method;
}

QString mapTitle(const Frame& frame)
{
    return Tr::tr("after %1").arg(countText(unitOf(frame.routine().moves()), movesMeasured(frame)));
}

} // namespace faro::ui
