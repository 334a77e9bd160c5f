#pragma once

#include <faro/playing_card.h>

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

// The many ways in which people write playing cards. All text is UTF-8, in any letter case.
namespace faro {

/// Reads "10", "t" or "ten".
std::optional<int> rankOfWord(std::string_view word);

/// Reads "hearts", "heart" or "♥".
std::optional<Suit> suitOfWord(std::string_view word);

/// Appends one card, a range in one suit ("A♠-K♠"), or several cards run together ("6cTc9h").
/// Throws InputError for anything else, with the column of the fault within `text`, and when
/// `cards` would pass limits::heldDeck.
void appendCards(std::string_view text, std::vector<PlayingCard>& cards);

/// How many cards the writer meant, even if appendCards would refuse one of them. It is 0 for an
/// ordinary word, and 1 for a range.
std::size_t cardsMeantBy(std::string_view text);

/// Whether one slip of the keys would make a card of `text`.
bool isNearlyACard(std::string_view text);

} // namespace faro
