#pragma once

#include <faro/move.h>

#include <optional>

// Each function returns the reason, if there is one, why a move's numbers are not valid together
// for a deck of this size. The reason completes the sentence "The move cannot be made: …".
namespace faro::detail {

std::optional<Message> skipsTooMany(DeckSize size, const Move::Numbers& numbers);
std::optional<Message> dealsTooMany(DeckSize size, const Move::Numbers& numbers);
std::optional<Message> blockDoesNotFit(DeckSize size, const Move::Numbers& numbers);
std::optional<Message> cannotStickOut(DeckSize size, const Move::Numbers& numbers);
std::optional<Message> cannotStickIn(DeckSize size, const Move::Numbers& numbers);
std::optional<Message> pilesDoNotDivide(DeckSize size, const Move::Numbers& numbers);
std::optional<Message> countsTooFar(DeckSize size, const Move::Numbers& numbers);

} // namespace faro::detail
