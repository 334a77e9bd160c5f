#include "items.h"
#include "text_decoding.h"
#include "tokens.h"

#include <faro/card_spelling.h>
#include <faro/stacks.h>

#include <QRegularExpression>

#include <algorithm>

namespace faro::ui {
namespace {

/// Judging a word costs more than reading it, and this many leave no doubt about a list's kind.
constexpr std::size_t judgedWords = 20'000;
constexpr qsizetype judgedLength = 1'000'000;
constexpr std::size_t mostTitleLines = 5;

struct Tally {
    std::size_t cards = 0;
    std::size_t numbers = 0;
    std::size_t positions = 0; ///< Numbers that could give a card's place.
    std::size_t others = 0;    ///< Words that are none of those, nor punctuation or a wildcard.

    ListKind kind() const
    {
        if (cards > others && 2 * cards > positions)
            return ListKind::playingCards;
        return numbers > std::max<std::size_t>(cards + others, 1) ? ListKind::numbers
                                                                  : ListKind::labels;
    }
};

Tally tallyOf(Tokens words)
{
    Tally tally;
    for (const Token& word : words) {
        const std::size_t numbers = numbersIn(word, words.size() == 1);
        const std::size_t cards = numbers > 0 ? 0 : cardsIn(word.text);
        tally.numbers += numbers;
        tally.cards += cards;
        if (positionIn(word.text))
            ++tally.positions;
        else if (numbers + cards == 0 && !isPunctuation(word.text) && !isWildcard(word.text))
            ++tally.others;
    }
    return tally;
}

/// Whether some lines hold words and others one number each, so that each line is an item.
bool hasAnItemALine(Tokens words)
{
    const auto sharesLine = [](const Token& first, const Token& next) {
        return first.line == next.line && numbersIn(first) > 0 && numbersIn(next) > 0;
    };
    return tallyOf(words).others > 0 && words.front().line != words.back().line
           && std::ranges::adjacent_find(words, sharesLine) == words.end()
           && !spanOf(words).contains(u',') && !spanOf(words).contains(u';');
}

/// A line at the top that is mostly words, and so may be a title.
struct WordyLine {
    QStringView text;
    std::vector<Token> words;
    QStringView rest; ///< All that follows it.
};

std::vector<WordyLine> wordyLinesOf(QStringView body, bool skipsComments)
{
    constexpr std::size_t longestTitle = 100;
    std::vector<WordyLine> lines;
    while (lines.size() < mostTitleLines && hasSeveralLines(body)) {
        const QStringView line = takeLine(body);
        body = trimmed(body);
        std::vector<Token> words = wordsOf(line, skipsComments, longestTitle);
        if (words.empty())
            continue;
        const Tally tally = tallyOf(words);
        const bool startsWithWord = tallyOf(Tokens(words).first(1)).others > 0;
        if (tally.others <= tally.cards || (tally.others < tally.numbers && !startsWithWord))
            break;
        lines.push_back({line, std::move(words), body});
    }
    return lines;
}

[[noreturn]] void askWhetherTitle(QStringView line, const Reading& reading)
{
    throw Question(Question::Topic::header,
                   message("Is %1 a title, or an item of the list?", quoted(line)),
                   TextPlace{placeOf(reading.text, line).line});
}

/// Whether a line above cards or numbers is their title. Throws Question where that is open.
bool isTitle(const WordyLine& line, Tokens below, const Reading& reading)
{
    if (reading.choices.lines || reading.choices.hasHeader)
        return !reading.choices.lines && *reading.choices.hasHeader;
    const QStringView text = spanOf(line.words);
    if (text.endsWith(u':') || text.startsWith(u"# ") || text.startsWith(u"//")
        || isUsualHeading(text) || findStack(utf8(text)) != nullptr)
        return true;
    const Tally tally = tallyOf(below);
    if (tally.kind() == ListKind::playingCards) {
        const auto first = std::ranges::find_if(line.words, [](const Token& word) {
            return !positionIn(word.text) && !isPunctuation(word.text);
        });
        if (isNearlyACard(utf8(spanOf({first, line.words.end()}))))
            return false; // It will be refused as the misspelt card that it is.
        if (tallyOf(line.words).cards > 0)
            askWhetherTitle(text, reading);
    } else if (line.words.size() == 1 && tally.others > 0) {
        return false;
    } else if (hasAnItemALine(below)
               || (line.words.size() > 2 && tallyOf(line.words).others == 1)) {
        askWhetherTitle(text, reading);
    }
    if (line.words.size() == 1)
        askWhetherTitle(text, reading);
    return true;
}

/// Returns the number of a line such as "1. Ann" or "2) Bo". It is empty if the line has none.
QStringView numberOf(const Token& line)
{
    const QStringView number = leadingDigits(line.text);
    const QStringView rest = line.text.sliced(number.size());
    const bool isMarked =
        rest.size() > 1 && (rest[0] == u'.' || rest[0] == u')') && !rest[1].isDigit();
    return isMarked && line.quote.isNull() && number.size() <= 7 ? number : QStringView();
}

/// Takes any rising numbers off a list with an item on each line, and asks about its ends.
void settleLines(std::span<Token> lines, const Reading& reading)
{
    std::vector<std::size_t> numbered;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (!numberOf(lines[i]).empty())
            numbered.push_back(i);
    }
    const auto valueAt = [lines](std::size_t i) { return numberOf(lines[i]).toInt(); };
    if (numbered.size() < 2
        || std::ranges::adjacent_find(numbered, std::greater_equal(), valueAt) != numbered.end())
        numbered.clear();
    for (const std::size_t i : numbered)
        lines[i].text = trimmed(lines[i].text.sliced(numberOf(lines[i]).size() + 1));
    if (reading.choices.lines)
        return;
    const std::size_t top = placeOf(reading.text, lines.front().text).line;
    askAboutEnds(lines.size(), [&](std::size_t i) {
        const QStringView text = lines[i].text;
        const std::size_t line = top + static_cast<std::size_t>(lines[i].line - lines.front().line);
        const bool isOutside = !numbered.empty() && (i < numbered.front() || i > numbered.back());
        return JudgedRow{
            trimmed(text), {line, line + lineAfter(text) - 1}, isOutside || isRule(text)};
    });
}

Message skipped(QStringView title)
{
    return message("Skipped the title %1.", quoted(title));
}

/// Empty if the list is not of that kind. Only playing cards may have comments among them.
std::optional<List> readAs(ListKind kind, QStringView body, const Reading& reading)
{
    const bool isCards = kind == ListKind::playingCards;
    const auto sampleOf = [&](QStringView text) {
        return wordsOf(unbracketed(unwrapped(text)).left(judgedLength), isCards, judgedWords,
                       reading.stop);
    };
    std::vector<WordyLine> titles = wordyLinesOf(body, isCards);
    std::vector<Token> sample = sampleOf(titles.empty() ? body : titles.back().rest);
    if (const Tally tally = tallyOf(sample);
        !titles.empty() && (tally.kind() != kind || tally.cards + tally.numbers <= titles.size())) {
        titles.clear();
        sample = sampleOf(body);
    }
    if (tallyOf(sample).kind() != kind)
        return {};

    if (titles.empty() && reading.choices.hasHeader == true && hasSeveralLines(body)) {
        QStringView rest = body;
        const QStringView line = takeLine(rest);
        titles.push_back({line, {}, rest});
    }
    titles.erase(std::ranges::find_if_not(
                     titles, [&](const WordyLine& line) { return isTitle(line, sample, reading); }),
                 titles.end());
    body = unbracketed(unwrapped(titles.empty() ? body : titles.back().rest));

    const bool isColumn = !isCards && hasAnItemALine(sample);
    std::vector<Token> words = isColumn
                                   ? tokenize(body, {}, reading.stop)
                                   : wordsOf(body, isCards, limits::heldDeck + 1, reading.stop);
    if (words.empty())
        return {};
    if (isColumn)
        settleLines(words, reading);
    List list = isCards ? readCards(words, reading) : readNumbers(words, reading);
    list.firstLine = placeOf(reading.text, body).line;
    list.hasHeader = !titles.empty();
    if (list.hasHeader)
        list.notes.insert(list.notes.begin(), skipped(titles.front().text));
    return list;
}

/// The strongest of the separators that stand outside quotes.
QStringView separatorsOf(QStringView line)
{
    const std::vector<Token> tokens =
        tokenize(line.left(judgedLength), {anySeparator, false, judgedWords});
    QStringView strongest = u" ";
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const QStringView gap = gapBetween(tokens[i - 1], tokens[i]);
        if (gap.contains(u';') || gap.contains(u'\t') || gap.contains(u'；'))
            return u";\t；";
        if (gap.contains(u',') || gap.contains(u'，') || gap.contains(u'、'))
            strongest = u",，、";
    }
    return strongest;
}

/// One label a line, without the separators with which a spreadsheet pads a column.
std::vector<Token> linesOf(QStringView body, const std::stop_token& stop)
{
    const Splitting byLine{.most = 2 * limits::heldDeck}; // Half of them may be empty rows.
    std::vector<Token> lines = tokenize(body, byLine, stop);
    if (lines.size() == byLine.most)
        throw InputError(message("Too many cards: the limit is %1.", limits::heldDeck));
    // A separator at the end of only the odd line is no padding, but a part of its label.
    const auto endsPadded = [](const Token& line) {
        return line.text.endsWith(u',') || line.text.endsWith(u';');
    };
    const bool isPadded =
        !lines.empty()
        && 2 * std::count_if(lines.begin(), lines.end() - 1, endsPadded) + 1 >= std::ssize(lines);
    const auto isSeparator = [](QChar c) { return c == u',' || c == u';' || c == u'\t'; };
    for (Token& line : lines) {
        if (!line.quote.isNull() || std::ranges::none_of(line.text, isSeparator))
            continue;
        const std::vector<Token> cells = tokenize(line.text, {u",;\t", false, 2});
        if (cells.empty())
            line = {};
        else if (cells.size() == 1
                 && (isPadded || !endsPadded(line) || !cells.front().quote.isNull()))
            line = {cells.front().text, line.line, cells.front().quote};
        while (isPadded && line.quote.isNull() && endsPadded(line))
            line.text = trimmed(line.text.chopped(1));
    }
    std::erase_if(lines, [](const Token& line) { return line.text.empty(); });
    return lines;
}

/// How many lines at the top of a column of words are its heading and the titles above that.
std::size_t headingLinesOf(Tokens lines, const Reading& reading)
{
    const std::optional<bool> choice = reading.choices.lines ? false : reading.choices.hasHeader;
    if (choice == false || lines.empty() || reading.choices.asLabels)
        return choice == true && !lines.empty() ? 1 : 0;
    for (std::size_t i = 0; i < std::min(lines.size(), mostTitleLines); ++i) {
        if (i == 0 ? isListHeading(lines[i].text) : isAnyOf(lines[i].text, {u"name"}))
            return i + 1;
    }
    static const QRegularExpression likeHeading(R"(\A((\w+[ _])?names?|students|pupils):?\z)",
                                                QRegularExpression::CaseInsensitiveOption);
    if (!choice && likeHeading.match(lines.front().text.left(100).toString()).hasMatch())
        askWhetherTitle(lines.front().text, reading);
    return choice ? 1 : 0;
}

List readLabels(QStringView body, const Reading& reading)
{
    const bool isColumn = hasSeveralLines(body) && (reading.choices.asLabels || !runsOn(body));
    std::vector<Token> tokens =
        isColumn ? linesOf(body, reading.stop) : tokenize(body, {separatorsOf(body)}, reading.stop);
    const std::span items =
        std::span(tokens).subspan(isColumn ? headingLinesOf(tokens, reading) : 0);
    List list{.items = {}, .hasHeader = items.size() < tokens.size()};
    if (items.empty())
        return list;
    reading.checkLength(items.size(), items.back().text);
    if (isColumn && !reading.choices.asLabels)
        settleLines(items, reading);
    list.firstLine = placeOf(reading.text, items.front().text).line;
    list.items.reserve(items.size());
    for (const Token& token : items)
        list.items.push_back(checkedLabel(token, reading));
    if (list.hasHeader)
        list.notes.push_back(skipped(tokens.front().text));
    list.notes.push_back(message("Read %1 label(s), from %2 to %3.", list.items.size(),
                                 quote(list.items.front()), quote(list.items.back())));
    return list;
}

} // namespace

bool runsOn(QStringView body)
{
    const QStringView sample = body.left(10'000);
    for (QStringView rest = sample; hasSeveralLines(rest);) {
        const QStringView line = trimmed(takeLine(rest));
        if (!line.empty() && (!line.endsWith(u',') || line.endsWith(u",,")))
            return false;
    }
    return sample.contains(u", ") && !body.endsWith(u',');
}

List readPlainList(QStringView body, const Reading& reading)
{
    body = unbracketed(body);
    if (reading.choices.lines)
        body = unbracketed(chosenLines(reading.text, body, reading.choices));
    if (reading.choices.asLabels)
        return readLabels(body, reading);
    // A StackView deck may end with a line that names the backs of its cards.
    const qsizetype backs = body.left(10'000).indexOf(u"BackDesign=", 0, Qt::CaseInsensitive);
    if (auto cards = readAs(ListKind::playingCards, backs < 0 ? body : body.first(backs), reading))
        return std::move(*cards);
    if (auto numbers = readAs(ListKind::numbers, body, reading))
        return std::move(*numbers);
    return readLabels(body, reading);
}

} // namespace faro::ui
