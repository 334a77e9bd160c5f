#pragma once

#include <faro/deck.h>
#include <faro/recognition.h>

#include <QString>

#include <optional>
#include <span>
#include <vector>

// Finds what a user names. Letter case does not matter, in any script.
namespace faro::ui {

/// The first card of `deck` that `text` names: by its label, or in any spelling of a playing card.
/// Costs the deck's size. Throws InputError if there is none.
Card findCard(const Deck& deck, QStringView text);

/// The cards that `text` names, rising: as findCard does, with commas or spaces between them, and
/// among playing cards whole kinds too, such as "aces", "hearts" or "red". Throws InputError.
std::vector<Card> findCards(const Deck& deck, QStringView text);

/// The deck with that name: one of `own`, or else a well-known stack.
std::optional<Deck> deckNamed(QStringView name, std::span<const NamedDeck> own = {});

/// The text in a form that is equal for all its spellings in upper and lower case.
QString foldedName(QStringView text);

} // namespace faro::ui
