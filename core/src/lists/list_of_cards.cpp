#include "cards/card_spelling.h"
#include "lists/list_pieces.h"
#include "text/text.h"

#include <faro/limits.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace faro::detail {
namespace {

using Cards = std::vector<PlayingCard>;

/// Splits "12.AS" or "12-AS" into its number and the rest, and drops a closing full stop.
std::pair<std::string_view, std::string_view> numberAndCard(std::string_view text)
{
    if (text.ends_with('.'))
        text.remove_suffix(1);
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    const std::string_view rest = text.substr(digits);
    if (digits > 0 && rest.size() > 2 && std::string_view(".):-=").find(rest[0]) != npos
        && rest[1] != '.')
        return {text.substr(0, digits), trimmed(rest.substr(1))};
    return {{}, text};
}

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

[[noreturn]] void refuseAsNoCard(std::string_view text, const ListSource& source)
{
    if (startsWithKnight(text))
        source.refuse(text, message("This is a Knight, which a 52-card deck does not have."));
    for (const std::string_view candidate : {text, firstTwoOf(text)}) {
        if (const auto alike = lookAlikeIn(candidate)) {
            source.refuse(alike->character,
                          message("%1 has the %2 %3 (%4), which only looks like “%5”.",
                                  quote(candidate), alike->name, quote(alike->character),
                                  codePointOf(alike->character), std::string(1, alike->meant)));
        }
    }
    source.refuse(
        text, message("%1 is not a playing card. Try 10H, 10♥ or “ten of hearts”.", quote(text)));
}

/// A piece of a list of cards, with a number that was joined to its card parted from it.
struct Item {
    std::string_view text;
    bool isNumber = false;
};

std::vector<Item> itemsOf(std::span<const Piece> pieces)
{
    const bool numbered = std::ranges::any_of(pieces, isPositionNumber, &Piece::text);
    std::vector<Item> items;
    for (const Piece& piece : pieces) {
        if (isPositionNumber(piece.text)) {
            items.push_back({piece.text, true});
        } else if (!numbered || !isPunctuation(piece.text)) {
            const auto [number, card] = numberAndCard(piece.text);
            if (!number.empty())
                items.push_back({number, true});
            if (!card.empty())
                items.push_back({card});
        }
    }
    return items;
}

std::size_t valueOf(std::string_view number)
{
    number.remove_prefix(number.find_first_of("0123456789"));
    std::size_t value = SIZE_MAX;
    std::from_chars(number.data(), number.data() + number.size(), value);
    return value;
}

/// Items go in pairs, the way round that the first pair has them.
Cards inOrderOfNumbers(std::span<const Item> items, const ListSource& source)
{
    const std::size_t numberSide = items.front().isNumber ? 0 : 1;
    Cards cards;
    std::vector<std::string_view> numbers;
    for (std::size_t i = 0; i < items.size(); i += 2) {
        if (i + 1 == items.size() || items[i].isNumber == items[i + 1].isNumber
            || !items[i + numberSide].isNumber) {
            if (items[i].isNumber)
                source.refuse(items[i].text,
                              message("The number %1 has no card.", quote(items[i].text)));
            appendCards(items[i].text, cards, source);
            source.refuse(items[i].text, message("%1 has no number, though other cards do.",
                                                 quote(items[i].text)));
        }
        numbers.push_back(items[i + numberSide].text);
        appendCards(items[i + 1 - numberSide].text, cards, source);
        if (cards.size() != numbers.size())
            source.refuse(numbers.back(),
                          message("The number %1 has more than one card.", quote(numbers.back())));
    }

    const std::size_t first = std::ranges::count(numbers, 0, valueOf) > 0 ? 0 : 1;
    std::vector<std::optional<PlayingCard>> placed(cards.size());
    std::optional<std::string_view> beyond;
    for (std::size_t i = 0; i < cards.size(); ++i) {
        const std::size_t index = valueOf(numbers[i]) - first;
        if (index >= placed.size())
            beyond = beyond.value_or(numbers[i]);
        else if (std::exchange(placed[index], cards[i]))
            source.refuse(numbers[i], message("The number %1 is used twice.", index + first));
    }
    for (std::size_t index = 0; index < placed.size(); ++index) {
        if (!placed[index])
            source.refuse(*beyond,
                          message("The numbers have a gap: %1 is missing.", index + first));
        cards[index] = *placed[index];
    }
    return cards;
}

} // namespace

void appendCards(std::string_view text, Cards& cards, const ListSource& source)
{
    if (const auto card = parsePlayingCard(text)) {
        cards.push_back(*card);
    } else if (const auto range = rangeOf(text)) {
        const auto [first, last] = *range;
        if (first.suit != last.suit || first.isJoker() || last.isJoker())
            source.refuse(text, message("The range %1 must stay in one suit.", quote(text)));
        for (PlayingCard next = first; next != last; next.rank += first.rank < last.rank ? 1 : -1)
            cards.push_back(next);
        cards.push_back(last);
    } else {
        std::string_view rest = text;
        while (const auto next = takeCard(rest)) {
            cards.push_back(*next);
            source.checkLength(cards.size(), rest);
        }
        if (!rest.empty() || text.empty())
            refuseAsNoCard(cardsMeantBy({text}) > 1 || startsWithKnight(rest) ? rest : text,
                           source);
    }
    source.checkLength(cards.size(), text);
}

std::vector<Message> repeatWarnings(const Cards& cards)
{
    std::array<std::array<std::size_t, 14>, 4> seen{};
    for (const PlayingCard card : cards)
        ++seen.at(static_cast<std::size_t>(card.suit)).at(static_cast<std::size_t>(card.rank));
    std::string repeated;
    std::string missing;
    for (std::size_t suit = 0; suit < seen.size(); ++suit) {
        for (std::size_t rank = 1; rank <= 13; ++rank) {
            if (seen[suit][rank] != 1)
                (seen[suit][rank] == 0 ? missing : repeated) +=
                    ' ' + toString({static_cast<int>(rank), static_cast<Suit>(suit)});
        }
    }
    if (repeated.empty() && cards.size() >= 49 && !missing.empty())
        return {message("Warning: missing:%1.", missing)};
    if (repeated.empty())
        return {};
    if (cards.size() == 52)
        return {message("Warning: repeated:%1; missing:%2.", repeated, missing)};
    return {message("Warning: repeated:%1.", repeated)};
}

bool isPositionNumber(std::string_view text)
{
    if (text.starts_with('#') || text.starts_with('('))
        text.remove_prefix(1);
    if (text.ends_with(".0")) // As a spreadsheet may save it.
        text.remove_suffix(2);
    return isDigits(text.substr(0, text.find_last_not_of(".):-=") + 1));
}

bool isPunctuation(std::string_view text)
{
    return text == "-" || text == "–" || text == "—" || text == "=" || text == ":" || text == "."
           || text == "|";
}

std::size_t cardsMeantBy(const Piece& piece)
{
    const std::string_view text = numberAndCard(piece.text).second;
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

ListReading readPlayingCards(std::span<const Piece> pieces, bool isStackView,
                             const ListSource& source)
{
    std::vector<Item> items = itemsOf(pieces);
    if (isStackView)
        std::erase_if(items, [](const Item& item) { return item.isNumber; });

    // A few stray numbers are more likely cards that have lost their suits.
    const auto numbers = static_cast<std::size_t>(std::ranges::count_if(items, &Item::isNumber));
    Cards cards;
    if (numbers > 1 && 3 * numbers > items.size()) {
        cards = inOrderOfNumbers(items, source);
    } else {
        for (const Item& item : items)
            appendCards(item.text, cards, source);
    }
    return {Deck(cards), ListKind::playingCards, repeatWarnings(cards)};
}

} // namespace faro::detail
