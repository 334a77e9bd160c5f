#include "text/text.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace faro::detail {

char32_t takeWideCharacter(std::string_view& text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    text.remove_prefix(1);
    if (length == 1 || length > 4 || text.size() < length - 1)
        return U'\uFFFD';
    char32_t character = lead & (0x7FU >> length);
    for (const char byte : text.substr(0, length - 1)) {
        if ((byte & 0xC0) != 0x80)
            return U'\uFFFD';
        character = character << 6 | static_cast<char32_t>(byte & 0x3F);
    }
    text.remove_prefix(length - 1);
    return character;
}

bool isDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty()) {
        std::string_view rest = text;
        if (!isSpace(takeCharacter(rest)))
            break;
        text = rest;
    }
    while (!text.empty()) {
        std::size_t last = text.size() - 1;
        while (last > 0 && text.size() - last < 3 && (text[last] & 0xC0) == 0x80)
            --last;
        if (std::string_view end = text.substr(last); !isSpace(takeCharacter(end)) || !end.empty())
            break;
        text.remove_suffix(text.size() - last);
    }
    return text;
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line(
        text.begin(), std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

std::string_view takeWord(std::string_view& text)
{
    std::string_view rest = text;
    for (std::string_view next = rest; !next.empty() && !isSpace(takeCharacter(next));)
        rest = next;
    const std::string_view word = upTo(text, rest);
    text = trimmed(rest);
    return word;
}

std::size_t characterCount(std::string_view text)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; }));
}

std::string codePointOf(std::string_view text)
{
    std::string digits;
    for (char32_t rest = takeCharacter(text); rest != 0 || digits.size() < 4; rest /= 16)
        digits.insert(0, 1, "0123456789ABCDEF"[rest % 16]);
    return "U+" + digits;
}

TextPlace placeOf(std::string_view text, std::string_view part)
{
    TextPlace place;
    std::string_view before = upTo(text, part);
    const std::size_t lineStart = before.find_last_of("\r\n") + 1;
    for (std::string_view lines = before.substr(0, lineStart); !lines.empty(); takeLine(lines))
        ++place.line;
    before.remove_prefix(lineStart);
    place.column = characterCount(before) + 1;
    return place;
}

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                   cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.size()][b.size()];
}

} // namespace faro::detail
