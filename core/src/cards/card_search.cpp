#include "text/text.h"

#include <faro/card_search.h>
#include <faro/message.h>
#include <faro/number_text.h>

namespace faro {
namespace {

/// Whether a plural such as "aces" or "hearts", or a colour, takes in the card.
bool isOfKind(PlayingCard card, const std::string& kind)
{
    if (card.isJoker())
        return kind == "jokers";
    const bool isRed = card.suit == Suit::hearts || card.suit == Suit::diamonds;
    if (kind == "red" || kind == "reds" || kind == "black" || kind == "blacks")
        return isRed == kind.starts_with('r');
    const auto ofSuit = parsePlayingCard("ace of " + kind);
    const auto ofRank = parsePlayingCard((kind == "sixes" ? "six" : kind.substr(0, kind.size() - 1))
                                         + " of spades");
    return kind.size() > 3 && kind.ends_with('s')
           && ((ofSuit && ofSuit->suit == card.suit) || (ofRank && ofRank->rank == card.rank));
}

/// False if `name` is neither a kind nor a card.
bool addNamed(const Deck& deck, std::string_view name, std::vector<Card>& cards)
{
    const std::size_t before = cards.size();
    const std::string kind = detail::lowerCase(name);
    for (Card card = 0; deck.hasPlayingCards() && card < deck.size(); ++card) {
        if (isOfKind(*deck.playingCard(card), kind))
            cards.push_back(card);
    }
    try {
        if (cards.size() == before)
            cards.push_back(findCard(deck, name));
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

std::vector<Card> findCards(const Deck& deck, std::string_view text)
{
    std::vector<Card> cards;
    while (!text.empty()) {
        std::string_view piece = detail::trimmed(text.substr(0, text.find(',')));
        text.remove_prefix(std::min(text.find(','), text.size() - 1) + 1);
        // A name may have spaces in it, so the whole piece is tried before its words.
        if (!deck.isNumbered() && addNamed(deck, piece, cards))
            continue;
        while (!piece.empty()) {
            if (const std::string_view word = detail::takeWord(piece); !addNamed(deck, word, cards))
                throw InputError(message("The deck has no card %1.", detail::quote(word)));
        }
    }
    std::ranges::sort(cards);
    cards.erase(std::ranges::unique(cards).begin(), cards.end());
    return cards;
}

Card findCard(const Deck& deck, std::string_view text)
{
    const Position size = heldSize(deck.size());
    const std::string_view typed = detail::trimmed(text);
    if (typed.empty())
        throw InputError(message("Name a card, such as %1.", detail::quote(deck.label(0))));
    if (deck.isNumbered()) {
        if (const Count number = parseCount(typed); number >= 1 && number <= size)
            return static_cast<Card>(toWord(number) - 1);
    } else {
        const auto face = deck.hasPlayingCards() ? parsePlayingCard(typed) : std::nullopt;
        const std::string wanted = detail::lowerCase(face ? toString(*face) : std::string(typed));
        std::optional<Card> alike;
        for (Card card = 0; card < size; ++card) {
            const std::string label = deck.label(card);
            if (label == typed)
                return card;
            if (!alike && detail::lowerCase(label) == wanted)
                alike = card;
        }
        if (alike)
            return *alike;
    }
    throw InputError(message("The deck has no card %1.", detail::quote(typed)));
}

} // namespace faro
