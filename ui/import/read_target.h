#pragma once

#include "source.h"

#include <faro/route.h>

#include <stop_token>

namespace faro::ui {

/// An order of the cards of `deck`, or of its top, in which `?` is any card. It is read by the
/// rules of any list, and its labels are then spelled as the deck has them. Throws as readList
/// does, and InputError for a card that the deck lacks.
Target readTarget(const Deck& deck, const Source& source, const Choices& choices = {},
                  const std::stop_token& stop = {});

} // namespace faro::ui
