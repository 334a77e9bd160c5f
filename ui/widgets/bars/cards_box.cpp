#include "bars/cards_box.h"

#include "display_text.h"
#include "numbering.h"
#include "work.h"

#include <faro/stacks.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace faro::ui {

CardsBox::CardsBox() : ChoiceBox(tr("Cards"))
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(9);
    setMaximumWidth(170);
    // The action is copied, since it fills the box anew.
    connect(this, &QComboBox::activated, this,
            [this](int item) { std::function(m_actions.at(static_cast<std::size_t>(item)))(); });
}

void CardsBox::showDeck(const Deck& deck, bool binary, std::span<const NamedDeck> own,
                        const std::optional<Deck>& whole)
{
    clear();
    m_actions.clear();
    int current = -1;
    const auto add = [&](const QString& text, bool isCurrent, std::function<void()> action) {
        current = isCurrent && current < 0 ? count() : current;
        addItem(text);
        m_actions.push_back(std::move(action));
    };
    const auto addDeck = [&](const QString& name, const Deck& listed) {
        add(name, !deck.isNumbered() && listed == whole.value_or(deck),
            [this, listed] { Q_EMIT stackChosen(listed); });
    };
    const auto addLine = [this] {
        insertSeparator(count());
        m_actions.emplace_back();
    };
    const bool isBinary = binary && hasBinaryLabels(deck);
    add(tr("Numbers"), deck.isNumbered() && !isBinary, [this] { Q_EMIT numbersChosen(false); });
    if (std::has_single_bit(deck.size()))
        add(tr("Binary numbers"), isBinary, [this] { Q_EMIT numbersChosen(true); });
    add(tr("Playing cards"), whole.value_or(deck) == plainPlayingCards(),
        [this] { Q_EMIT playingCardsChosen(); });
    addHeading(tr("Stacks"));
    m_actions.emplace_back();
    for (const Stack& stack : stacks())
        addDeck(translated(stack.title), stack.deck);
    addLine();
    for (const NamedDeck& named : own)
        addDeck(QString::fromStdString(named.name), named.deck);
    const bool isOnlyInDocument = current < 0;
    if (isOnlyInDocument)
        addDeck(tr("This list"), whole.value_or(deck));
    if (isOnlyInDocument || !own.empty())
        addLine();
    add(tr("New deck of my own…"), false, [this] { Q_EMIT newDeckWanted(); });
    if (isOnlyInDocument || !own.empty())
        add(tr("My decks…"), false, [this] { Q_EMIT editingWanted(); });
    setCurrentIndex(current);
    // A small window has little to spare, but the widest is enough to tell the two new decks apart.
    setMinimumWidth(std::clamp(fontMetrics().horizontalAdvance(currentText()) + 38, 100, 132));
}

} // namespace faro::ui

#include "moc_cards_box.cpp"
