#include "frame.h"

#include "display_text.h"

namespace faro::ui {

std::optional<std::size_t> Frame::chosenCycle() const
{
    if (!litCycle && followed && cycles())
        return cycles()->cycleOf(static_cast<Card>(*followed));
    return litCycle;
}

std::span<const Index> Frame::soughtMarks() const
{
    return std::span(marks).first(course->isQuick() ? marks.size()
                                                    : std::min<std::size_t>(marks.size(), 4));
}

QString Frame::cardAndPosition(Index card, Index position) const
{
    return Tr::tr("Card %1, position %2").arg(cardText(card), positionText(position));
}

std::optional<Index> Frame::checkCardAfter(const Count& step) const
{
    if (!deck.hasPlayingCards())
        return {};
    const auto position = course->moveAfter(step).checkPosition(heldSize(deck.size()));
    return position ? std::optional(readings.orderAt(step).cardAt(*position)) : std::nullopt;
}

Frame frameOf(const Deck& deck, const Routine& routine, Seed seed)
{
    const auto course = std::make_shared<const Course>(deck, routine, seed);
    return {deck, routine, seed, course, Readings::onDemand(course)};
}

} // namespace faro::ui
