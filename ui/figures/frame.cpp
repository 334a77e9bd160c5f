#include "frame.h"

#include "display_text.h"

namespace faro::ui {

QString Frame::positionText(DeckSize position) const
{
    return numberText(Count(position) + (numberFromZero ? 0 : 1));
}

std::optional<std::size_t> Frame::chosenCycle() const
{
    if (!litCycle && followed && cycles())
        return cycles()->cycleOf(*followed);
    return litCycle;
}

} // namespace faro::ui
