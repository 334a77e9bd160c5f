#include "lists/list_pieces.h"
#include "text/text.h"

#include <faro/limits.h>

#include <algorithm>
#include <charconv>

namespace faro::detail {
namespace {

std::string_view unsignedPart(std::string_view text)
{
    return text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
}

/// "7", "-7", "7.5", "7."; and "1,000", which only quotes keep in one piece.
bool isNumber(std::string_view text)
{
    text = unsignedPart(text);
    return !text.empty() && isDigits(text.substr(0, 1))
           && text.find_first_not_of("0123456789.,") == npos && text.find("..") == npos;
}

struct Range {
    std::int64_t first = 0;
    std::int64_t last = 0;

    std::size_t length() const { return static_cast<std::size_t>(std::abs(last - first)) + 1; }
};

std::optional<std::int64_t> integerOf(std::string_view text)
{
    text = trimmed(text);
    std::int64_t value = 0;
    if (text.starts_with('+') || !isDigits(unsignedPart(text)) || text.size() > 18)
        return {};
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

std::optional<Range> rangeOf(std::string_view text, bool isWholeList)
{
    for (const std::string_view mark : {"..", "-", "–"}) {
        const std::size_t at = text.find(mark, 1);
        if (at == npos || (mark != ".." && !isWholeList))
            continue;
        const auto first = integerOf(text.substr(0, at));
        const auto last = integerOf(text.substr(at + mark.size()));
        if (first && last)
            return Range{*first, *last};
    }
    return {};
}

/// Refuses "1, 2, ..., 52" and "1 to 75", which might be ranges or might hold a label.
void checkForLooseRanges(std::span<const Piece> pieces, const ListSource& source)
{
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const std::string_view text = pieces[i].text;
        if (pieces[i].quote != 0 || isDigits(text))
            continue;
        const bool dots = text.find("...") != npos || text.find("…") != npos || text == "..";
        const bool inside = i > 0 && i + 1 < pieces.size();
        const std::string word = lowerCase(text.substr(0, 8));
        if (!dots
            && !(inside
                 && (word == "to" || word == "through" || word == "thru" || isPunctuation(text))))
            continue;
        const std::string_view all = textOf(dots ? pieces : pieces.subspan(i - 1, 3));
        const std::string_view first = all.substr(0, all.find_first_not_of("0123456789"));
        const std::string_view last = all.substr(all.find_last_not_of("0123456789") + 1);
        source.refuse(text,
                      message("%1 could be a range or a label. For a range, write %2.", quote(text),
                              quote(first.empty() || last.empty()
                                        ? "1..52"
                                        : std::string(first) + ".." + std::string(last))));
    }
}

/// Refuses "1,000 2,000" and "1,5; 2,5", whose commas might be inside numbers.
void checkForInnerCommas(std::span<const Piece> pieces, const ListSource& source)
{
    std::optional<std::string_view> doubtful;
    std::size_t clusters = 0;
    bool padded = false;
    for (std::size_t first = 0, end = 0; first < pieces.size(); first = end, ++clusters) {
        const auto joins = [&](std::size_t i) {
            const std::string_view before = pieces[i - 1].text;
            return between(before, pieces[i].text) == "," && isDigits(unsignedPart(before))
                   && isDigits(pieces[i].text);
        };
        bool thousands = unsignedPart(pieces[first].text).size() <= 3;
        for (end = first + 1; end < pieces.size() && joins(end); ++end) {
            thousands = thousands && pieces[end].text.size() == 3;
            padded = padded
                     || (thousands && pieces[end].text[0] == '0' && pieces[first].text.size() < 3);
        }
        if (end - first > 2 && !thousands)
            return; // Here the commas plainly part numbers.
        if (end - first > 1 && !doubtful)
            doubtful = textOf(pieces.subspan(first, end - first));
    }
    if (!doubtful || (clusters == 1 && !padded))
        return;
    const auto with = [&](std::string_view instead) {
        std::string text;
        for (const char c : *doubtful)
            text += c == ',' ? instead : std::string_view(&c, 1);
        return quote(text);
    };
    const bool decimal = doubtful->size() - doubtful->rfind(',') != 4;
    source.refuse(*doubtful, message("%1 could be one number or several. Write %2 or %3.",
                                     quote(*doubtful), with(decimal ? "." : ""), with(", ")));
}

void checkForColumns(std::span<const Piece> pieces, std::span<const Piece> title,
                     const ListSource& source)
{
    if (title.size() < 2)
        return;
    const auto width =
        static_cast<std::size_t>(std::ranges::count(pieces, pieces.front().line, &Piece::line));
    const std::string_view header = textOf(title);
    const auto cells = static_cast<std::size_t>(std::ranges::count_if(
                           header, [](char c) { return c == ',' || c == ';' || c == '\t'; }))
                       + 1;
    if (width > 1 && width == (cells > 1 ? cells : title.size())
        && (cells > 1 || width < pieces.size())) {
        source.refuse(header,
                      message("There are %1 columns under this header. Choose one, with --column "
                              "or in the window, or remove the header to read them all.",
                              width));
    }
}

} // namespace

std::size_t numbersIn(const Piece& piece, bool isWholeList)
{
    if (isNumber(piece.text))
        return 1;
    if (const auto range = piece.quote == 0 ? rangeOf(piece.text, isWholeList) : std::nullopt)
        return std::clamp<std::size_t>(range->length(), 1, limits::heldDeck);
    // "1...52" and "1…52" are meant as numbers, and are refused as such.
    return isDigits(piece.text.substr(0, 1)) && piece.text.find_first_not_of("0123456789.…") == npos
               ? 2
               : 0;
}

ListReading readNumbers(std::span<const Piece> pieces, std::span<const Piece> title,
                        const ListSource& source)
{
    checkForColumns(pieces, title, source);
    checkForLooseRanges(pieces, source);
    checkForInnerCommas(pieces, source);

    std::vector<std::string> labels;
    std::vector<std::string_view> others;
    for (const Piece& piece : pieces) {
        const auto range =
            piece.quote == 0 ? rangeOf(piece.text, pieces.size() == 1) : std::nullopt;
        source.checkLength(labels.size() + (range ? range->length() : 1), piece.text);
        if (!range) {
            labels.push_back(checkedLabel(piece, source));
            if (!isNumber(piece.text))
                others.push_back(piece.text);
            continue;
        }
        const std::int64_t step = range->first <= range->last ? 1 : -1;
        for (std::int64_t number = range->first; number != range->last + step; number += step)
            labels.push_back(std::to_string(number));
    }
    ListReading reading{Deck(std::move(labels)), ListKind::numbers};
    if (others.size() == 1)
        reading.notes.push_back(
            message("%1 is not a number, and is kept as a label.", quote(others[0])));
    else if (!others.empty())
        reading.notes.push_back(
            message("%1 pieces are not numbers, and are kept as labels. The first is %2.",
                    others.size(), quote(others[0])));
    return reading;
}

} // namespace faro::detail
