#pragma once

#include <faro/deck.h>

namespace faro {

/// The first card of `deck` that `text` names: by its label in any letter case, or in any spelling
/// of a playing card. Throws InputError if there is none.
Card findCard(const Deck& deck, std::string_view text);

/// The cards that `text` names, rising: as findCard does, with commas or spaces between them, and
/// among playing cards whole kinds too, such as "aces", "hearts" or "red". Throws InputError.
std::vector<Card> findCards(const Deck& deck, std::string_view text);

} // namespace faro
