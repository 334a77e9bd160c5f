#pragma once

#include "scene.h"

#include <faro/deck.h>

#include <QString>

#include <vector>

namespace faro::ui {

/// How positions, and the cards of a numbered deck, are written. The whole window uses the same
/// numbering.
struct Numbering {
    bool fromZero = false;
    /// True if the cards are labelled in binary. This requires `fromZero`, and a deck for which
    /// hasBinaryLabels is true.
    bool binary = false;

    int first() const { return fromZero ? 0 : 1; }
    QString positionText(Index position) const;

    /// Returns the text shown on the card. A playing card has its suit symbol, as in "10♥".
    QString cardText(const Deck& deck, Index card) const;

    /// Returns the card's label as the user would type it, such as "10H".
    QString cardLabel(const Deck& deck, Index card) const;

    /// Returns a copy of `deck` with the labels that cardLabel gives. The deck must be small enough
    /// to hold in memory.
    Deck labelled(const Deck& deck) const;

    /// The next three functions parse what the user typed, and throw InputError if it is invalid.
    Index positionNamed(DeckSize size, const QString& text) const;
    Index cardNamed(const Deck& deck, const QString& text) const;
    /// Accepts several cards, such as "AS KH", or whole kinds of playing cards, such as "aces".
    std::vector<Index> cardsNamed(const Deck& deck, const QString& text) const;
};

/// Returns how the options number this deck.
Numbering numberingOf(const Deck& deck, const ViewOptions& view);
inline Numbering numberingOf(const Scene& scene)
{
    return numberingOf(scene.plan.deck, scene.view);
}

/// Returns true if the deck can be labelled in binary: it is numbered, and its size is a power of
/// two.
bool hasBinaryLabels(const Deck& deck);

/// Returns `index` in binary, padded with zeros to as many digits as the deck's last index has.
QString binaryText(Index index, DeckSize size);

} // namespace faro::ui
