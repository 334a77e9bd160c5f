#include "text/text.h"

#include <faro/card_search.h>
#include <faro/message.h>
#include <faro/number_text.h>

namespace faro {

Card findCard(const Deck& deck, std::string_view text)
{
    const Position size = heldSize(deck.size());
    const std::string_view typed = detail::trimmed(text);
    if (typed.empty())
        throw InputError(message("Name a card, such as %1.", detail::quote(deck.label(0))));
    if (deck.isNumbered()) {
        if (const Count number = parseCount(typed); number >= 1 && number <= size)
            return static_cast<Card>(number.get_ui() - 1);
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
