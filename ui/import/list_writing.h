#pragma once

#include <faro/deck.h>

#include <span>
#include <string>

namespace faro::ui {

/// Returns the labels of `cards` on one line. They are quoted where necessary, so that the line
/// reads back as the same labels with Choices::asLabels.
std::string formatList(const Deck& deck, std::span<const Card> cards);

/// Returns the deck's whole starting order on one line, in the same form.
std::string formatList(const Deck& deck);

/// Returns the starting order in a form for a person to edit. Each label has its own line, so that
/// adding a line adds a card.
std::string formatColumn(const Deck& deck);

} // namespace faro::ui
