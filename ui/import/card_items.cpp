#include "items.h"
#include "words.h"

#include <faro/card_spelling.h>
#include <faro/message.h>

#include <QHash>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace faro::ui {
namespace {

/// Splits "12.AS" or "12-AS" into its number and its card, and drops a closing full stop.
std::pair<QStringView, QStringView> numberAndCard(QStringView word)
{
    if (word.endsWith(u'.'))
        word.chop(1);
    const QStringView number = leadingDigits(word);
    const QStringView rest = word.sliced(number.size());
    if (!number.empty() && rest.size() > 1 && QStringView(u".):-=").contains(rest[0])
        && rest[1] != u'.')
        return {number, trimmed(rest.sliced(1))};
    return {{}, word};
}

bool isSuitWord(QStringView word)
{
    // Nearly all words of a long list are short and ASCII, and no such word is a suit.
    return (word.size() > 3 || word.front() > u'\x7F') && word.size() < 10
           && suitOfWord(utf8(word.endsWith(u'.') ? word.chopped(1) : word));
}

/// How many of the tokens at the front make one word, as "ten of hearts" and "1 .. 5" do.
std::size_t lengthOfWord(Tokens tokens)
{
    const auto follows = [tokens](std::size_t next) {
        return next < tokens.size() && tokens[next].line == tokens[0].line
               && std::ranges::all_of(
                   gapBetween(tokens[next - 1], tokens[next]),
                   [](QChar c) { return isBlank(c) && c != u'\t'; });
    };
    if (!follows(1))
        return 1;
    const auto isRank = [](const Token& token) {
        return token.text.size() < 6 && rankOfWord(utf8(token.text));
    };
    if (const QStringView middle = tokens[1].text; middle.size() <= 3 && follows(2)) {
        // Two right words out of three are enough, so that a name with a slip is refused whole.
        const bool hasSuit = isSuitWord(tokens[2].text);
        const bool isName =
            isAnyOf(middle, {u"of"})
                ? hasSuit || isRank(tokens[0])
                : hasSuit && middle.front().isLetter() && !isRank(tokens[1]) && isRank(tokens[0]);
        if (isName || middle == u"..")
            return 3;
    }
    return isSuitWord(tokens[1].text) && isRank(tokens[0]) ? 2 : 1;
}

/// A number or a card, and never both.
struct Part {
    QStringView text;
    bool isNumber = false;
};

std::vector<Part> partsOf(Tokens words)
{
    const bool hasNumbers = std::ranges::any_of(
        words, [](const Token& word) { return positionIn(word.text).has_value(); });
    std::vector<Part> parts;
    parts.reserve(words.size());
    for (const Token& word : words) {
        if (positionIn(word.text)) {
            parts.push_back({word.text, true});
        } else if (!hasNumbers || !isPunctuation(word.text)) {
            const auto [number, card] = numberAndCard(word.text);
            if (!number.empty())
                parts.push_back({number, true});
            if (!card.empty())
                parts.push_back({card});
        }
    }
    return parts;
}

/// StackView gives each card two lines: its number in the stack, which is not its position, and
/// then its name.
bool isStackView(Tokens words)
{
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (isDigits(words[i].text) != (i % 2 == 0)
            || (i > 0 && words[i].line == words[i - 1].line))
            return false;
    }
    return words.size() % 2 == 0;
}

void appendAt(QStringView word, std::vector<std::string>& items, const Reading& reading)
{
    throwIfCancelled(reading.stop);
    try {
        appendCardItems(word, reading.isTarget, items);
    } catch (const InputError& error) {
        TextPlace place = placeOf(reading.text, word);
        place.column += error.place().value_or(TextPlace{1, 1}).column - 1;
        throw InputError(error.reason(), place);
    }
}

/// The parts go in pairs, the way round that the first pair has them.
std::vector<std::string> inOrderOfNumbers(std::span<const Part> parts, const Reading& reading)
{
    const std::size_t numberSide = parts.front().isNumber ? 0 : 1;
    std::vector<std::string> cards;
    std::vector<std::size_t> numbers;
    for (std::size_t i = 0; i < parts.size(); i += 2) {
        const QStringView first = parts[i].text;
        if (i + 1 == parts.size() || parts[i].isNumber == parts[i + 1].isNumber
            || !parts[i + numberSide].isNumber) {
            if (parts[i].isNumber)
                reading.refuse(first, message("The number %1 has no card.", quoted(first)));
            appendAt(first, cards, reading);
            reading.refuse(first,
                           message("%1 has no number, though other cards do.", quoted(first)));
        }
        const QStringView number = parts[i + numberSide].text;
        numbers.push_back(*positionIn(number));
        appendAt(parts[i + 1 - numberSide].text, cards, reading);
        if (cards.size() != numbers.size())
            reading.refuse(number,
                           message("The number %1 has more than one card.", quoted(number)));
    }
    const NumberedOrder order = orderOf(numbers);
    if (order.fault)
        reading.refuse(parts[2 * order.faultyIndex + numberSide].text, *order.fault);
    std::vector<std::string> ordered;
    ordered.reserve(cards.size());
    for (const std::size_t index : order.indices)
        ordered.push_back(cards[index]);
    return ordered;
}

} // namespace

std::vector<Token> wordsOf(QStringView text, bool areCards, std::size_t most,
                           const std::stop_token& stop)
{
    // The longest item has five tokens, as in "1 - ace of spades". Its number and its dash do not
    // count towards the limit.
    std::vector<Token> words = tokenize(text, {anySeparator, areCards, 5 * most}, stop);
    std::size_t count = 0;
    Tokens rest = words;
    for (std::size_t items = 0;
         !rest.empty() && items < most && count < (areCards ? 3 : 1) * most;) {
        throwIfCancelled(stop);
        const Tokens parts = rest.first(lengthOfWord(rest));
        const Token word{spanOf(parts), parts[0].line, parts[0].quote};
        items += positionIn(word.text) || isPunctuation(word.text) ? 0U : 1U;
        words[count++] = word;
        rest = rest.subspan(parts.size());
    }
    words.resize(count);
    return words;
}

std::size_t cardsIn(QStringView word)
{
    constexpr qsizetype enoughToTell = 1000;
    return cardsMeantBy(utf8(numberAndCard(word).second.left(enoughToTell)));
}

void appendCardItems(QStringView word, bool keepsWildcards, std::vector<std::string>& items)
{
    std::vector<PlayingCard> cards;
    if (keepsWildcards && isWildcard(word))
        items.push_back(utf8(word));
    else
        appendCards(utf8(word.left(5 * qsizetype{limits::heldDeck} + 5)), cards);
    for (const PlayingCard card : cards)
        items.push_back(toString(card));
    if (items.size() > limits::heldDeck)
        throw InputError(message("Too many cards: the limit is %1.", limits::heldDeck));
}

NumberedOrder orderOf(std::span<const std::size_t> numbers)
{
    const std::size_t first = std::ranges::count(numbers, 0U) > 0 ? 0 : 1;
    std::vector<std::size_t> indices(numbers.size(), SIZE_MAX);
    std::optional<std::size_t> tooLarge;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        if (numbers[index] - first >= numbers.size())
            tooLarge = tooLarge.value_or(index);
        else if (std::exchange(indices[numbers[index] - first], index) != SIZE_MAX)
            return {{}, message("The number %1 is used twice.", numbers[index]), index};
    }
    if (!tooLarge)
        return {indices};
    const auto gap =
        static_cast<std::size_t>(std::ranges::find(indices, SIZE_MAX) - indices.begin());
    return {{}, message("The numbers have a gap: %1 is missing.", gap + first), *tooLarge};
}

std::optional<Message> warningAbout(const List& list)
{
    constexpr std::size_t room = 220;
    const bool areCards = list.kind == ListKind::playingCards;
    if (list.kind == ListKind::numbers)
        return {};
    QHash<std::string_view, int> seen;
    seen.reserve(areCards ? 0 : std::ssize(list.items));
    std::string repeated;
    for (const std::string& item : list.items) {
        if (++seen[item] == 2 && item != toString(joker) && !repeated.ends_with(" …")) {
            const std::string name = areCards ? item : quote(item);
            repeated += ' ' + (repeated.size() > room ? "…" : name);
        }
    }
    std::string missing;
    for (int card = 0; areCards && card < 52; ++card) {
        if (const std::string name = toString({card % 13 + 1, static_cast<Suit>(card / 13)});
            !seen.contains(name))
            missing += ' ' + name;
    }
    if (repeated.empty() && (list.items.size() < 49 || missing.empty()))
        return {};
    if (repeated.empty())
        return message("Warning: missing:%1.", missing);
    if (areCards && list.items.size() == 52)
        return message("Warning: repeated:%1; missing:%2.", repeated, missing);
    return message("Warning: repeated:%1.", repeated);
}

void askAboutEnds(std::size_t rows, const std::function<JudgedRow(std::size_t)>& rowAt)
{
    // A title may stand above its ruled line, and a note below a total.
    constexpr std::size_t reach = 5;
    const auto isOdd = [](const JudgedRow& row) { return row.isUnlike || isTotal(row.item); };
    std::size_t doubted = 0;
    while (doubted < rows
           && (std::min(doubted, rows - 1 - doubted) >= reach || !isOdd(rowAt(doubted))))
        ++doubted;
    std::size_t longestRun = 0;
    LineRange likely;
    for (std::size_t i = 0, run = 0; doubted < rows && i < rows; ++i) {
        run = isOdd(rowAt(i)) ? 0 : run + 1;
        if (run > longestRun) {
            longestRun = run;
            likely = {rowAt(i + 1 - run).lines.first, rowAt(i).lines.last};
        }
    }
    if (longestRun > 0)
        throw LinesQuestion(message("%1 is unlike the other rows. Does it belong with them?",
                                    quoted(rowAt(doubted).item)),
                            rowAt(doubted).lines.first, likely,
                            {rowAt(0).lines.first, rowAt(rows - 1).lines.last});
}

List readCards(Tokens words, const Reading& reading)
{
    reading.checkLength((words.size() + 2) / 3, words.back().text);
    std::vector<Part> parts = partsOf(words);
    if (isStackView(words))
        std::erase_if(parts, [](const Part& part) { return part.isNumber; });

    // A few stray numbers are more likely cards that have lost their suits.
    const auto numbers = static_cast<std::size_t>(std::ranges::count_if(parts, &Part::isNumber));
    reading.checkLength(parts.size() - numbers, words.back().text);
    List list{{}, ListKind::playingCards};
    if (numbers > 1 && 3 * numbers > parts.size()) {
        list.items = inOrderOfNumbers(parts, reading);
    } else {
        for (const Part& part : parts)
            appendAt(part.text, list.items, reading);
    }
    return list;
}

} // namespace faro::ui
