#include "cards/card_scanning.h"
#include "text/text.h"

#include <faro/card_spelling.h>

#include <algorithm>
#include <array>

namespace faro {
namespace detail {
namespace {

constexpr std::array<std::string_view, 13> rankWords{"ace",  "two",   "three", "four", "five",
                                                     "six",  "seven", "eight", "nine", "ten",
                                                     "jack", "queen", "king"};
constexpr std::array<std::string_view, 4> suitWords{"clubs", "diamonds", "hearts", "spades"};
constexpr char32_t firstGlyph = 0x1F0A0; // Sixteen each of spades, hearts, diamonds and clubs.
constexpr char32_t knight = 12;

void skipEmojiSelector(std::string_view& text)
{
    if (text.starts_with("\uFE0F") || text.starts_with("\uFE0E"))
        text.remove_prefix(3);
}

std::optional<int> takeRank(std::string_view& text)
{
    if (text.starts_with("10")) {
        text.remove_prefix(2);
        return 10;
    }
    const std::size_t index =
        text.empty() ? npos : std::string_view("A23456789TJQKa23456789tjqk").find(text.front());
    if (index == npos)
        return {};
    text.remove_prefix(1);
    return static_cast<int>(index % 13 + 1);
}

std::optional<Suit> takeSuit(std::string_view& text, bool signOnly)
{
    constexpr std::u32string_view spellings = U"♣♦♥♠♧♢♡♤♣♦❤♠CDHScdhs";
    std::string_view rest = text;
    const std::size_t index =
        text.empty() ? npos : spellings.substr(0, signOnly ? 12 : npos).find(takeCharacter(rest));
    if (index == npos)
        return {};
    skipEmojiSelector(rest);
    text = rest;
    return static_cast<Suit>(index % 4);
}

std::optional<PlayingCard> takeGlyph(std::string_view& text)
{
    const char32_t offset = takeCharacter(text) - firstGlyph;
    const char32_t rank = offset % 16;
    if (offset >= 64 || rank == 0 || rank == knight || offset == 15)
        return {};
    skipEmojiSelector(text);
    if (rank == 15)
        return joker;
    return PlayingCard{static_cast<int>(rank < knight ? rank : rank - 1),
                       static_cast<Suit>(3 - offset / 16)};
}

std::optional<PlayingCard> takeSpelling(std::string_view& text)
{
    if (spells(text.substr(0, 5), "joker")) {
        text.remove_prefix(5);
        return joker;
    }
    if (const auto rank = takeRank(text)) {
        const auto suit = takeSuit(text, false);
        return suit ? std::optional(PlayingCard{*rank, *suit}) : std::nullopt;
    }
    if (const auto suit = takeSuit(text, true)) {
        const auto rank = takeRank(text);
        return rank ? std::optional(PlayingCard{*rank, *suit}) : std::nullopt;
    }
    return text.empty() ? std::nullopt : takeGlyph(text);
}

/// "FiveOfSpades", "FIVE_SPADES" or "queen-of-hearts".
std::optional<PlayingCard> cardOfJoinedWords(std::string_view text)
{
    if (text.size() < 6 || !spells(text.substr(text.size() - 1), "s"))
        return {};
    std::string letters = lowerCase(text);
    std::erase_if(letters, [](char c) { return c == '_' || c == '-'; });
    for (const std::string_view suit : suitWords) {
        if (!letters.ends_with(suit))
            continue;
        letters.resize(letters.size() - suit.size());
        const auto rank = rankOfWord(std::string_view(letters).substr(
            0, letters.size() - (letters.ends_with("of") ? 2 : 0)));
        return rank ? std::optional(PlayingCard{*rank, *suitOfWord(suit)}) : std::nullopt;
    }
    return {};
}

std::optional<LookAlike> lookAlikeOf(char32_t character)
{
    struct Family {
        std::u32string_view characters;
        std::string_view meant;
        Message name;
    };
    static const std::array families{
        Family{U"АаСсНКкТтЅѕЈј", "AACCHKKTTSSJJ", message("Cyrillic letter")},
        Family{U"ΑΗΚΤϹϲκ", "AHKTCCK", message("Greek letter")},
        Family{U"ОоΟοOolI", "00000011", message("letter")}};
    for (const Family& family : families) {
        if (const std::size_t index = family.characters.find(character); index != npos)
            return LookAlike{{}, family.meant[index], family.name};
    }
    if (character >= U'０' && character <= U'ｚ')
        return LookAlike{
            {}, static_cast<char>(character - U'０' + '0'), message("full-width character")};
    return {};
}

} // namespace

std::optional<PlayingCard> takeCard(std::string_view& text)
{
    std::string_view rest = text;
    const auto card = takeSpelling(rest);
    if (card)
        text = rest;
    return card;
}

bool startsWithKnight(std::string_view text)
{
    const char32_t offset = text.empty() ? 0 : takeCharacter(text) - firstGlyph;
    return offset < 64 && offset % 16 == knight;
}

std::optional<LookAlike> lookAlikeIn(std::string_view text)
{
    std::optional<LookAlike> first;
    std::string mended;
    while (!text.empty() && mended.size() < 12) {
        const std::string_view before = text;
        auto alike = lookAlikeOf(takeCharacter(text));
        const std::string_view character = upTo(before, text);
        mended += alike ? std::string_view(&alike->meant, 1) : character;
        if (alike && !first) {
            alike->character = character;
            first = alike;
        }
    }
    return first && parsePlayingCard(mended) ? first : std::nullopt;
}

} // namespace detail

using namespace detail;

std::optional<int> rankOfWord(std::string_view word)
{
    if (std::string_view rest = word; const auto rank = takeRank(rest)) {
        if (rest.empty())
            return rank;
    }
    const auto* found =
        word.size() > 5 ? rankWords.end() : std::ranges::find(rankWords, lowerCase(word));
    return found == rankWords.end()
               ? std::nullopt
               : std::optional(static_cast<int>(found - rankWords.begin()) + 1);
}

std::optional<Suit> suitOfWord(std::string_view word)
{
    if (std::string_view rest = word; const auto suit = takeSuit(rest, true))
        return rest.empty() ? suit : std::nullopt;
    const auto* found = std::ranges::find_if(suitWords, [word](std::string_view name) {
        return spells(word, name) || spells(word, name.substr(0, name.size() - 1));
    });
    return found == suitWords.end() ? std::nullopt
                                    : std::optional(static_cast<Suit>(found - suitWords.begin()));
}

bool isNearlyACard(std::string_view text)
{
    if (text.size() > 20)
        return false;
    // One byte a character, with a suit's sign as its letter.
    std::string plain;
    while (!text.empty()) {
        const auto suit = takeSuit(text, true);
        plain += suit ? suitWords[static_cast<std::size_t>(*suit)][0]
                      : static_cast<char>(std::min<char32_t>(takeCharacter(text), 0x7F));
    }
    plain = lowerCase(plain);
    const auto near = [&plain](const std::string& spelling) {
        return editDistance(plain, spelling) <= 1;
    };
    for (int rank = 1; rank <= 13; ++rank) {
        const std::string sign = lowerCase(rankName(rank));
        for (const std::string_view suit : suitWords) {
            const std::string ofSuit = " of " + std::string(suit);
            if (near(sign + suit[0]) || near({'t', suit[0]}) || near(sign + ofSuit)
                || near(std::string(rankWords.at(static_cast<std::size_t>(rank - 1))) + ofSuit))
                return true;
        }
    }
    return near("joker");
}

std::string_view rankName(int rank)
{
    constexpr std::array names{"JOKER", "A", "2", "3",  "4", "5", "6",
                               "7",     "8", "9", "10", "J", "Q", "K"};
    return names.at(static_cast<std::size_t>(rank));
}

std::string toString(PlayingCard card)
{
    return std::string(rankName(card.rank)) += std::string_view("CDHS").substr(
               static_cast<std::size_t>(card.suit), card.isJoker() ? 0 : 1);
}

std::optional<PlayingCard> parsePlayingCard(std::string_view text)
{
    constexpr std::size_t longest = 60;
    text = trimmed(text);
    if (text.size() > longest)
        return {};
    if (std::string_view rest = text; const auto card = takeCard(rest)) {
        if (rest.empty())
            return card;
    }
    if (const auto card = cardOfJoinedWords(text))
        return card;
    const auto rank = rankOfWord(takeWord(text));
    std::string_view word = takeWord(text);
    if (rank && spells(word, "of"))
        word = takeWord(text);
    const auto suit = rank && text.empty() ? suitOfWord(word) : std::nullopt;
    return suit ? std::optional(PlayingCard{*rank, *suit}) : std::nullopt;
}

} // namespace faro
