#include "numbering.h"

#include "card_search.h"
#include "display_text.h"

#include <faro/number_text.h>

#include <bit>

namespace faro::ui {

QString Numbering::positionText(Index position) const
{
    return numberText(toCount(position) + first());
}

QString Numbering::cardText(const Deck& deck, Index card) const
{
    return deck.isNumbered() ? cardLabel(deck, card) : ui::cardText(deck, static_cast<Card>(card));
}

QString Numbering::cardLabel(const Deck& deck, Index card) const
{
    if (!deck.isNumbered())
        return QString::fromStdString(deck.label(static_cast<Card>(card)));
    return binary ? binaryText(card, deck.size()) : QString::number(card + (fromZero ? 0 : 1));
}

Deck Numbering::labelled(const Deck& deck) const
{
    if (!deck.isNumbered() || !fromZero)
        return deck;
    std::vector<std::string> labels(heldSize(deck.size()));
    for (std::size_t card = 0; card < labels.size(); ++card)
        labels[card] = cardLabel(deck, card).toStdString();
    return Deck(std::move(labels));
}

Index Numbering::positionNamed(DeckSize size, const QString& text) const
{
    const Index least = fromZero ? 0 : 1;
    return parseNumber(text.toStdString(), least, size - 1 + least) - least;
}

Index Numbering::cardNamed(const Deck& deck, const QString& text) const
{
    if (!deck.isNumbered())
        return findCard(deck, text);
    const Index card = text.toULongLong(nullptr, 2);
    return binary && card < deck.size() && cardLabel(deck, card) == text.trimmed()
               ? card
               : positionNamed(deck.size(), text);
}

std::vector<Index> Numbering::cardsNamed(const Deck& deck, const QString& text) const
{
    if (!deck.isNumbered()) {
        const std::vector<Card> cards = findCards(deck, text);
        return {cards.begin(), cards.end()};
    }
    std::vector<Index> cards;
    for (const QString& word : QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts))
        cards.push_back(cardNamed(deck, word));
    return cards;
}

Numbering numberingOf(const Deck& deck, const ViewOptions& view)
{
    const bool binary = view.binary && hasBinaryLabels(deck);
    return {view.numberFromZero || binary, binary};
}

bool hasBinaryLabels(const Deck& deck)
{
    return deck.isNumbered() && std::has_single_bit(deck.size());
}

QString binaryText(Index index, DeckSize size)
{
    return QString::number(index, 2).rightJustified(64 - std::countl_zero(size - 1), '0');
}

} // namespace faro::ui
