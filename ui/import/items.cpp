#include "items.h"

#include "tokens.h"

#include <faro/card_spelling.h>
#include <faro/deck.h>
#include <faro/message.h>

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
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

struct Range {
    qint64 first = 0;
    qint64 last = 0;

    /// It stops just past the limit, so that it fits any size_t.
    std::size_t length() const
    {
        return static_cast<std::size_t>(std::min(std::abs(last - first), qint64{limits::heldDeck}))
               + 1;
    }
};

/// "1..75" anywhere, and "1-75" as the whole list. Among other items, "4-5" could be a score.
std::optional<Range> rangeIn(const Token& word, bool isWholeList)
{
    static const QRegularExpression range(R"(\A(-?\d{1,18})\s*(\.\.|-|–)\s*(-?\d{1,18})\z)");
    if (!word.quote.isNull() || word.text.size() > 50
        || !(isWholeList || word.text.contains(u"..")))
        return {};
    const QRegularExpressionMatch match = range.match(word.text.toString());
    if (!match.hasMatch())
        return {};
    return Range{match.captured(1).toLongLong(), match.captured(3).toLongLong()};
}

bool hasEllipsis(QStringView word)
{
    return word == u".." || word.contains(u"...") || word.contains(u'…');
}

/// Refuses "1, 2, ..., 52" and "1 to 75", which might be ranges or might hold a label.
void checkForLooseRanges(Tokens words, const Reading& reading)
{
    for (std::size_t i = 0; i < words.size(); ++i) {
        const QStringView word = words[i].text;
        if (!words[i].quote.isNull() || isDigits(word))
            continue;
        const bool joinsTwo =
            i > 0 && i + 1 < words.size()
            && (isAnyOf(word, {u"to", u"through", u"thru"}) || isPunctuation(word));
        if (!joinsTwo && !hasEllipsis(word))
            continue;
        static const QRegularExpression ends(R"((?s)\A(\d+)\D.*\D(\d+)\z)");
        const auto match =
            ends.match(spanOf(joinsTwo ? words.subspan(i - 1, 3) : words).left(1000).toString());
        const QString range =
            match.hasMatch() ? match.captured(1) + ".." + match.captured(2) : "1..52";
        reading.refuse(word, message("%1 could be a range or a label. For a range, write %2.",
                                     quoted(word), quoted(range)));
    }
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
    // A set of a million names is slow, so it holds only those whose hash is met twice.
    std::vector<bool> isMet(32 * list.items.size());
    QHash<std::string_view, int> counts;
    for (const std::string& item : list.items) {
        const std::size_t hash = std::hash<std::string>()(item) % isMet.size();
        if (isMet[hash])
            counts[item] = 0;
        isMet[hash] = true;
    }
    counts.remove(toString(joker));
    std::string repeated;
    for (const std::string& item : list.items) {
        const auto count = counts.find(item);
        if (count != counts.end() && ++*count == 2 && !repeated.ends_with(" …")) {
            const std::string name = areCards ? item : quote(item);
            repeated += ' ' + (repeated.size() > room ? "…" : name);
        }
    }
    std::string missing;
    for (int card = 0; areCards && (repeated.empty() || list.items.size() == 52) && card < 52;
         ++card) {
        if (const std::string name = toString({card % 13 + 1, static_cast<Suit>(card / 13)});
            std::ranges::find(list.items, name) == list.items.end())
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

void checkForInnerCommas(Tokens words, const Reading& reading)
{
    const auto joinsPrevious = [words](std::size_t i) {
        return gapBetween(words[i - 1], words[i]) == u"," && isNumber(words[i - 1].text)
               && !words[i - 1].text.contains(u'.') && isDigits(words[i].text);
    };
    QStringView doubtful;
    std::size_t clusters = 0;
    bool hasLeadingZero = false;
    for (std::size_t first = 0, end = 0; first < words.size(); first = end, ++clusters) {
        const qsizetype digits = words[first].text.size() - words[first].text.count(u'-');
        bool isLikeThousands = digits <= 3;
        for (end = first + 1; end < words.size() && joinsPrevious(end); ++end) {
            isLikeThousands = isLikeThousands && words[end].text.size() == 3;
            hasLeadingZero = hasLeadingZero
                             || (isLikeThousands && digits < 3 && words[end].text.startsWith(u'0'));
        }
        if (end - first > 2 && !isLikeThousands)
            return; // Here the commas plainly separate numbers.
        if (end - first > 1 && doubtful.empty())
            doubtful = spanOf(words.subspan(first, end - first));
    }
    if (doubtful.empty() || (clusters == 1 && !hasLeadingZero))
        return;
    const auto with = [doubtful](const char* instead) {
        return quoted(doubtful.left(100).toString().replace(',', instead));
    };
    const bool isDecimal = doubtful.size() - doubtful.lastIndexOf(u',') != 4;
    reading.refuse(doubtful, message("%1 could be one number or several. Write %2 or %3.",
                                     quoted(doubtful), with(isDecimal ? "." : ""), with(", ")));
}

std::size_t numbersIn(const Token& word, bool isWholeList)
{
    if (isNumber(word.text))
        return 1;
    if (const auto range = rangeIn(word, isWholeList))
        return range->length();
    // "1...52" and "1…52" are meant as numbers, and are refused as such.
    return isDigits(word.text.left(1)) && isDigits(word.text.right(1)) && hasEllipsis(word.text)
               ? 2
               : 0;
}

std::string checkedLabel(const Token& token, const Reading& reading)
{
    // What is longer than this is refused anyway.
    const Token start{token.text.left(1000), 0, token.quote};
    std::string label = token.quote.isNull() ? utf8(start.text) : utf8(start.label());
    try {
        checkLabel(label);
    } catch (const InputError& error) {
        reading.refuse(token.text, error.reason());
    }
    return label;
}

List readNumbers(Tokens words, const Reading& reading)
{
    reading.checkLength(words.size(), words.back().text);
    checkForLooseRanges(words, reading);
    checkForInnerCommas(words, reading);

    List list{{}, ListKind::numbers};
    std::vector<QStringView> others;
    for (const Token& word : words) {
        const auto range = rangeIn(word, words.size() == 1);
        reading.checkLength(list.items.size() + (range ? range->length() : 1), word.text);
        if (!range) {
            list.items.push_back(checkedLabel(word, reading));
            if (!isNumber(word.text))
                others.push_back(word.text);
            continue;
        }
        const qint64 step = range->first <= range->last ? 1 : -1;
        for (qint64 number = range->first; number != range->last + step; number += step)
            list.items.push_back(std::to_string(number));
    }
    if (others.size() == 1)
        list.notes = {message("%1 is not a number, and is kept as a label.", quoted(others[0]))};
    else if (!others.empty())
        list.notes = {
            message("%1 item(s) are not numbers, and are kept as labels. The first is %2.",
                    others.size(), quoted(others[0]))};
    return list;
}

} // namespace faro::ui
