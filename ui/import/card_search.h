#pragma once

#include <faro/deck.h>
#include <faro/recognition.h>

#include <QString>

#include <optional>
#include <span>
#include <vector>

// Finds the cards and decks that a user names. Letter case is ignored, in every script.
namespace faro::ui {

/// Returns the first card of `deck` that `text` names, either by its label or in any spelling of a
/// playing card. Takes time linear in the deck's size. Throws InputError if there is no such card.
Card findCard(const Deck& deck, QStringView text);

/// Returns the cards that `text` names, in ascending order. The names are those that findCard
/// accepts, separated by commas or spaces. In a deck of playing cards, a name may also be a whole
/// kind, such as "aces", "hearts" or "red". Throws InputError for a name that matches nothing.
std::vector<Card> findCards(const Deck& deck, QStringView text);

/// Returns the deck with this name, looking first among `own` and then among the well-known stacks.
std::optional<Deck> deckNamed(QStringView name, std::span<const NamedDeck> own = {});

/// Returns the text in a form that is the same for all its spellings in upper and lower case.
QString foldedName(QStringView text);

} // namespace faro::ui
