#include "text/text.h"

#include <faro/card_spelling.h>
#include <faro/stacks.h>

#include <algorithm>

namespace faro {
namespace {

constexpr Position fullDeck = 52;

Deck listed(std::string_view words)
{
    std::vector<PlayingCard> cards;
    while (!words.empty())
        appendCards(detail::takeWord(words), cards);
    return Deck(cards);
}

/// The thirteen ranks four times over, with the suits going clubs, hearts, spades, diamonds.
Deck rotating(const std::vector<int>& ranks)
{
    const std::vector suits{Suit::clubs, Suit::hearts, Suit::spades, Suit::diamonds};
    std::vector<PlayingCard> cards(fullDeck);
    for (Position position = 0; position < fullDeck; ++position)
        cards[position] = {ranks[position % ranks.size()], suits[position % suits.size()]};
    return Deck(cards);
}

} // namespace

std::span<const Stack> stacks()
{
    static const std::vector<Stack> all{
        {"new-deck-us", message("New deck (US)"), listed("AH..KH AC..KC KD..AD KS..AS")},
        {"new-deck-european", message("New deck (European)"),
         listed("AS..KS AH..KH KD..AD KC..AC")},
        {"si-stebbins", message("Si Stebbins"),
         rotating({1, 4, 7, 10, 13, 3, 6, 9, 12, 2, 5, 8, 11})},
        {"eight-kings", message("Eight Kings"),
         rotating({8, 13, 3, 10, 2, 7, 9, 5, 12, 4, 1, 6, 11})},
        {"mnemonica", message("Mnemonica"),
         listed(
             "4C 2H 7D 3C 4H 6D AS 5H 9S 2S QH 3D QC 8H 6S 5S 9H KC 2D JH 3S 8S 6H 10C 5D KD "
             "2C 3H 8D 5C KS JD 8C 10S KH JC 7S 10H AD 4S 7H 4D AC 9C JS QD 7C QS 10D 6C AH 9D")},
        {"aronson", message("Aronson"),
         listed(
             "JS KC 5C 2H 9S AS 3H 6C 8D AC 10S 5H 2D KD 7D 8C 3S AD 7S 5S QD AH 8S 3D 7H QH "
             "5D 7C 4H KH 4D 10D JC JH 10C JD 4S 10H 6H 3C 2S 9H KS 6S 4C 8H 9C QS 6D QC 2C 9D")},
    };
    return all;
}

const Stack* findStack(std::string_view name)
{
    const auto bare = [](std::string_view text) {
        std::string letters = detail::lowerCase(detail::trimmed(text));
        std::erase_if(letters, [](char c) { return c == ' ' || c == '-' || c == '(' || c == ')'; });
        return letters == "tamariz" ? "mnemonica" : letters;
    };
    const auto found = std::ranges::find(stacks(), bare(name),
                                         [&](const Stack& stack) { return bare(stack.name); });
    return found == stacks().end() ? nullptr : &*found;
}

const Stack& stackNamed(std::string_view name)
{
    if (const Stack* stack = findStack(name))
        return *stack;
    std::string names;
    for (const Stack& stack : stacks())
        (names += names.empty() ? "" : ", ") += stack.name;
    throw InputError(message("%1 is not a stack. The stacks are %2.", quote(name), names));
}

} // namespace faro
