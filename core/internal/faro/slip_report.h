#pragma once

#include <faro/slip.h>

#include <functional>

// Puts a diagnosis into words. A slip is stated as a fact only if the whole order was seen and no
// other explanation is as simple. Positions count from 1, as they do in the notation.
namespace faro {

/// Writes some cards of a deck for the user, such as "9♣ and 9♠".
using CardsText = std::function<std::string(const Deck& deck, std::span<const Card> cards)>;

const Message& sentenceFor(const Diagnosis& diagnosis, const Slip& slip);

/// Tells an explanation's slips, with its number of moves unless that is the likely one.
Message describe(const Diagnosis& diagnosis, const Explanation& explanation);

/// What follows from a diagnosis, if one of its explanations is supposed, or if it has none.
struct SlipReport {
    /// The number of moves that give the order that was meant. It is 0 if that is not known.
    std::size_t movesMeant = 0;
    /// The whole order in the user's hands, if it was seen or the explanation gives it.
    std::optional<Deck> held{};
    bool isRight = false; ///< True if no card that was seen is out of place after those moves.
    /// Sentences that say what differs among the cards that were seen, and what to do next.
    std::vector<Message> sentences{};
};

/// `supposed` is one of the diagnosis's explanations, or null if there are none.
SlipReport reportOn(const Diagnosis& diagnosis, const Explanation* supposed,
                    const CardsText& cardsText);

} // namespace faro
