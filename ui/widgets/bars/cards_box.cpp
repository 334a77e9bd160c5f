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
            Q_EMIT stackChosen(Deck(m_stacks.at(stack.toUInt())));
        else if (item == count() - 1)
            Q_EMIT listWanted();
        else
            Q_EMIT numbersChosen(item == 1);
    });
}

void CardsBox::showDeck(const Deck& deck, bool binary, std::span<const NamedDeck> own,
                        const Deck* whole)
{
    clear();
    addItem(tr("Numbers"));
    if (std::has_single_bit(deck.size()))
        addItem(tr("Binary numbers"));
    m_stacks.clear();
    const auto addStack = [this](const QString& name, const Deck& stack) {
        addItem(name, static_cast<uint>(m_stacks.size()));
        m_stacks.push_back(stack);
    };
    for (const Stack& stack : stacks())
        addStack(translated(stack.title), stack.deck);
    for (const NamedDeck& stack : own)
        addStack(QString::fromStdString(stack.name), stack.deck);
    addItem(tr("My list…"));

    auto stack = std::ranges::find(m_stacks, deck);
    if (stack == m_stacks.end() && whole != nullptr)
        stack = std::ranges::find(m_stacks, *whole);
    if (deck.isNumbered())
        setCurrentIndex(binary && hasBinaryLabels(deck) ? 1 : 0);
    else
        setCurrentIndex(count() - 1 - static_cast<int>(m_stacks.end() - stack));
}

} // namespace faro::ui
