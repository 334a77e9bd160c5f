#pragma once

#include <faro/move.h>

#include <QString>

namespace faro::ui {

/// Says how to make the move with `size` cards in hand, as in "Cut off 18, with K♦ on the face.
/// Weave them into the rest, keeping the top card on top." `checkCard` may be empty.
QString instructionFor(const Move& move, DeckSize size, const QString& checkCard = {});

} // namespace faro::ui
