#include "cards/card_scanning.h"
#include "text/text.h"

#include <faro/card_spelling.h>
#include <faro/limits.h>

#include <algorithm>
#include <utility>

// Several cards in one word: a range, or cards that are run together.
namespace faro {
namespace {

using namespace detail;

std::optional<std::pair<PlayingCard, PlayingCard>> rangeOf(std::string_view text)
{
    for (const std::string_view mark : {"..", "-", "–"}) {
        if (const std::size_t at = text.substr(0, 40).find(mark); at != npos) {
            const auto first = parsePlayingCard(text.substr(0, at));
            const auto last = parsePlayingCard(text.substr(at + mark.size()));
            if (first && last)
                return std::pair(*first, *last);
        }
    }
    return {};
}

bool isAscii(char c)
{
    return (c & 0x80) == 0;
}

std::string_view firstTwoOf(std::string_view text)
{
    std::string_view rest = text;
    for (int i = 0; i < 2 && !rest.empty(); ++i)
        takeCharacter(rest);
    return upTo(text, rest);
}

/// `part` is a part of `word`.
[[noreturn]] void refuseAsNoCard(std::string_view part, std::string_view word)
{
    if (startsWithKnight(part))
        throw InputError(message("This is a Knight, which a 52-card deck does not have."),
                         placeOf(word, part));
    for (const std::string_view candidate : {part, firstTwoOf(part)}) {
        if (const auto alike = lookAlikeIn(candidate)) {
            throw InputError(message("%1 has the %2 %3 (%4), which only looks like “%5”.",
                                     quote(candidate), alike->name, quote(alike->character),
                                     codePointOf(alike->character), std::string(1, alike->meant)),
                             placeOf(word, alike->character));
        }
    }
    throw InputError(
        message("%1 is not a playing card. Try 10H, 10♥ or “ten of hearts”.", quote(part)),
        placeOf(word, part));
}

} // namespace

void appendCards(std::string_view text, std::vector<PlayingCard>& cards)
{
    const auto append = [&cards](PlayingCard card) {
        if (cards.size() == limits::heldDeck)
            throw InputError(message("Too many cards: the limit is %1.", limits::heldDeck));
        cards.push_back(card);
    };
    if (const auto card = parsePlayingCard(text)) {
        append(*card);
    } else if (const auto range = rangeOf(text)) {
        const auto [first, last] = *range;
        if (first.suit != last.suit || first.isJoker() || last.isJoker())
            throw InputError(message("The range %1 must stay in one suit.", quote(text)));
        for (PlayingCard next = first; next != last; next.rank += first.rank < last.rank ? 1 : -1)
            append(next);
        append(last);
    } else {
        std::string_view rest = text;
        while (const auto next = takeCard(rest))
            append(*next);
        if (!rest.empty() || text.empty())
            refuseAsNoCard(cardsMeantBy(text) > 1 || startsWithKnight(rest) ? rest : text, text);
    }
}

std::size_t cardsMeantBy(std::string_view text)
{
    if (parsePlayingCard(text) || rangeOf(text) || startsWithKnight(text) || lookAlikeIn(text))
        return 1;
    std::size_t cards = 0;
    std::string_view rest = text;
    bool hasLookAlike = false;
    for (; cards <= limits::heldDeck; ++cards) {
        if (takeCard(rest))
            continue;
        const std::string_view two = firstTwoOf(rest);
        if (std::exchange(hasLookAlike, true) || std::ranges::all_of(two, isAscii)
            || !lookAlikeIn(two))
            break;
        rest.remove_prefix(two.size());
    }
    // Latin or Cyrillic letters alone may well be a name, such as Asad.
    const std::string_view taken = upTo(text, rest);
    const bool likeAName =
        std::ranges::all_of(
            taken, [](char c) { return isLetter(c) || (c & 0xF0) == 0xD0 || (c & 0xC0) == 0x80; })
        && (cards < 4 || (cards < 8 && !rest.empty()));
    return (cards >= 2 && !likeAName) || startsWithKnight(rest) ? cards : 0;
}

} // namespace faro
