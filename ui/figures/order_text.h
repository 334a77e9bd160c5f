#pragma once

#include "frame.h"

#include <faro/routine.h>

#include <QString>

namespace faro::ui {

// A magician's words for orders and steps.

/// "Mnemonica", "Mnemonica, cut at 9" or "Mnemonica, but for 7♦ and 3♣". Empty for an order that is
/// like no stack.
QString stackName(const Frame& frame, const Deck& deck);
QString stackName(const Frame& frame, const Snapshot& order);

/// The stack's name, or else "52 cards".
QString startName(const Frame& frame);

/// "Marked: A♥ at 22 · A♠ at 26", from the top down. Empty if there are no marks.
QString marksText(const Frame& frame, const Snapshot& order);

/// "A♥, A♠ and A♦"; of many, the first few.
QString cardsText(const Deck& deck, std::span<const Card> cards);

/// "Out-shuffle × 4", "Cut 9", or a group as it was typed.
QString stepName(const Step& step);

/// One move of a round, counted from 0: "cut 9", or "out (2 of 4)" inside one of several steps.
QString moveInStep(const Routine& routine, std::size_t move);

/// How the move brings the cards to their places, in a sentence or two.
QString moveCaption(const Move& move);

} // namespace faro::ui
