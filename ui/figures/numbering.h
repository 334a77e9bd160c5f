#pragma once

#include <faro/deck.h>

#include <QString>

#include <vector>

namespace faro::ui {

/// How positions, and the cards of a numbered deck, are written. One holds in the whole window.
struct Numbering {
    bool fromZero = false;
    bool binary = false; ///< The cards' labels are. It needs `fromZero`, and hasBinaryLabels.

    int first() const { return fromZero ? 0 : 1; }
    QString positionText(Index position) const;

    /// What is written on the card, with the suit's sign for a playing card: "10♥".
    QString cardText(const Deck& deck, Index card) const;

    /// As it is typed: "10H".
    QString cardLabel(const Deck& deck, Index card) const;

    /// A deck that bears those labels. It is one that can be held.
    Deck labelled(const Deck& deck) const;

    /// The three below throw InputError.
    Index positionNamed(DeckSize size, const QString& text) const;
    Index cardNamed(const Deck& deck, const QString& text) const;
    /// Several cards, or whole kinds of playing cards: "AS KH", "aces".
    std::vector<Index> cardsNamed(const Deck& deck, const QString& text) const;
};

/// Whether it is numbered, and its size is a power of two.
bool hasBinaryLabels(const Deck& deck);

/// `index`, with as many digits as the deck's last has.
QString binaryText(Index index, DeckSize size);

} // namespace faro::ui
