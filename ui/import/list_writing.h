#pragma once

#include <faro/deck.h>

#include <span>
#include <string>

namespace faro::ui {

/// The labels of `cards` on one line. They are quoted where they must be, so that the line reads
/// back as the same labels under Choices::asLabels.
std::string formatList(const Deck& deck, std::span<const Card> cards);

/// The whole of the starting order.
std::string formatList(const Deck& deck);

/// The starting order for a person to edit: a label to a line, so that a new line is a new card.
std::string formatColumn(const Deck& deck);

} // namespace faro::ui
