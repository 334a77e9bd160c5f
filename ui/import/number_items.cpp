#include "items.h"
#include "words.h"

#include <faro/deck.h>

#include <QRegularExpression>

#include <algorithm>
#include <cstdlib>

namespace faro::ui {
namespace {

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
        list.notes = {message("%1 items are not numbers, and are kept as labels. The first is %2.",
                              others.size(), quoted(others[0]))};
    return list;
}

} // namespace faro::ui
