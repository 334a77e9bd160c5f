#include "bars/cards_box.h"

#include "display_text.h"
#include "numbering.h"

#include <faro/stacks.h>

#include <bit>

namespace faro::ui {

CardsBox::CardsBox() : ChoiceBox(tr("Cards"))
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(9);
    setMinimumWidth(112);
    setMaximumWidth(190);
    connect(this, &QComboBox::activated, this, [this](int item) {
        const QVariant stack = itemData(item);
        if (stack.isValid())
            Q_EMIT stackChosen(stacks()[stack.toUInt()].deck);
        else if (item == count() - 1)
            Q_EMIT listWanted();
        else
            Q_EMIT numbersChosen(item == 1);
    });
}

void CardsBox::showDeck(const Deck& deck, bool binary)
{
    clear();
    addItem(tr("Numbers"));
    if (std::has_single_bit(deck.size()))
        addItem(tr("Binary numbers"));
    for (uint index = 0; const Stack& stack : stacks())
        addItem(translated(stack.title), index++);
    addItem(tr("My list…"));
    const auto stack = std::ranges::find(stacks(), deck, &Stack::deck);
    if (deck.isNumbered())
        setCurrentIndex(binary && hasBinaryLabels(deck) ? 1 : 0);
    else
        setCurrentIndex(count() - 1 - static_cast<int>(stacks().end() - stack));
}

} // namespace faro::ui
