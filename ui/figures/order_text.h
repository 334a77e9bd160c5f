#pragma once

#include "frame.h"

#include <faro/recognition.h>

#include <QString>

namespace faro::ui {

// Functions that describe deck orders in a magician's terms.

/// Returns the name of the known stack that the order resembles, such as "Mnemonica",
/// "Mnemonica, with 9 cards cut" or "Mnemonica, but for 7♦ and 3♣". Returns an empty string if it
/// resembles none.
QString stackName(const Recognition& found, const Deck& deck);
QString stackName(const Run& run, const Deck& deck);
QString stackName(const Run& run, const Snapshot& order);

/// Returns a sentence that names that stack, or that says how to reach it by a cut. It is empty if
/// the order resembles none.
QString stackSentence(const Run& run, const Snapshot& order);

/// Returns the stack name of the starting order or, if it has none, text such as "52 cards".
QString startName(const Run& run);

/// Returns the stack name of the order in which the routine stops. It is empty for a routine that
/// repeats or is random.
QString endName(const Run& run);

/// Says what to look for at the cut of the move after `step`, as in "Check: K♣ is under the top
/// half." Returns an empty string if there is no next check card.
QString checkText(const Frame& frame, const Count& step);

/// Lists the marked cards from the top down, as in "Marked: A♥ at 22 · A♠ at 26". Returns an empty
/// string if no card is marked.
QString marksText(const Frame& frame, const Snapshot& order);

/// Lists the cards, as in "A♥, A♠ and A♦". A long list names only the first few.
QString cardsText(const Deck& deck, std::span<const Card> cards);

} // namespace faro::ui
