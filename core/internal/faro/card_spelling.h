#pragma once

#include <faro/playing_card.h>

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

// Parses the many ways in which people write playing cards. All text is UTF-8, in any letter case.
namespace faro {

/// Parses a rank, such as "10", "t" or "ten".
std::optional<int> rankOfWord(std::string_view word);

/// Parses a suit, such as "hearts", "heart" or "♥".
std::optional<Suit> suitOfWord(std::string_view word);

/// Appends one card, a range in one suit ("A♠-K♠"), or several cards run together ("6cTc9h").
/// Throws InputError for anything else, with the column of the fault within `text`. Also throws
/// InputError if `cards` would exceed limits::heldDeck.
void appendCards(std::string_view text, std::vector<PlayingCard>& cards);

/// Returns how many cards the writer meant, even if appendCards would refuse one of them. An
/// ordinary word counts as 0, and a range as 1.
std::size_t cardsMeantBy(std::string_view text);

/// Returns whether `text` is one typing mistake away from a card.
bool isNearlyACard(std::string_view text);

} // namespace faro
