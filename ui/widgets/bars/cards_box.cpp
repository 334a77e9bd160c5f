#include "bars/cards_box.h"

#include "display_text.h"

#include <faro/stacks.h>

namespace faro::ui {

CardsBox::CardsBox() : ChoiceBox(tr("Cards"))
{
    addItem(tr("Numbers"));
    for (const Stack& stack : stacks())
        addItem(translated(stack.title));
    addItem(tr("My list…"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(9);
    setMinimumWidth(112);
    setMaximumWidth(190);
    connect(this, &QComboBox::activated, this, [this](int item) {
        if (item == 0)
            Q_EMIT numbersChosen();
        else if (item == count() - 1)
            Q_EMIT listWanted();
        else
            Q_EMIT stackChosen(stacks()[static_cast<std::size_t>(item - 1)].deck);
    });
}

void CardsBox::showDeck(const Deck& deck)
{
    const auto stack = std::ranges::find(stacks(), deck, &Stack::deck);
    setCurrentIndex(deck.isNumbered() ? 0 : 1 + static_cast<int>(stack - stacks().begin()));
}

} // namespace faro::ui
