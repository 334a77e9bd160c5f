#pragma once

#include <faro/message.h>

#include <algorithm>
#include <string>
#include <string_view>

// Just enough UTF-8 for reading what people type.
namespace faro::detail {

inline constexpr std::size_t npos = std::string_view::npos;

char32_t takeWideCharacter(std::string_view& text);

/// Removes and returns the first character of `text`, which must not be empty. An invalid byte is
/// returned as U+FFFD.
inline char32_t takeCharacter(std::string_view& text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead >= 0x80)
        return takeWideCharacter(text);
    text.remove_prefix(1);
    return lead;
}

/// Returns true for spaces of every width, line ends, and the invisible marks that come with pasted
/// text.
constexpr bool isSpace(char32_t character)
{
    if (character < 0x80)
        return character == ' ' || (character >= '\t' && character <= '\r');
    constexpr std::u32string_view others = U"\u00A0\u200E\u200F\u2028\u2029\u202F\u3000\uFEFF";
    return (character >= 0x2000 && character <= 0x200B)
           || others.find(character) != std::u32string_view::npos;
}

constexpr bool isDigit(char32_t character)
{
    return character >= '0' && character <= '9';
}

/// Returns whether `text` is one or more ASCII digits.
bool isDigits(std::string_view text);

std::string_view trimmed(std::string_view text);

/// Removes the first line and its end (LF, CR LF or CR), and returns the line.
std::string_view takeLine(std::string_view& text);

/// Returns `text` in lower case. Only ASCII letters are changed.
std::string lowerCase(std::string_view text);

constexpr bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Removes and returns what comes before the next space, and removes the spaces after it.
std::string_view takeWord(std::string_view& text);

std::size_t characterCount(std::string_view text);

/// Returns the code point of the first character of `text`, in the form "U+0421".
std::string codePointOf(std::string_view text);

/// Returns the line and column at which `part` begins. It must be a view into `text`.
TextPlace placeOf(std::string_view text, std::string_view part);

/// Returns the fewest edits that turn `a` into `b`, where an edit adds, drops or changes a byte, or
/// swaps two neighbouring bytes. The cost is the product of the lengths.
std::size_t editDistance(std::string_view a, std::string_view b);

/// Returns whether `text` equals the lower-case word `lower`, ignoring the case of ASCII letters.
inline bool spells(std::string_view text, std::string_view lower)
{
    return std::ranges::equal(text, lower,
                              [](char a, char b) { return (isLetter(a) ? a | 0x20 : a) == b; });
}

// The arguments below must be views into the same text.

/// Returns the text from the start of `from` to the start of `to`.
constexpr std::string_view upTo(std::string_view from, std::string_view to)
{
    return {from.begin(), to.begin()};
}

} // namespace faro::detail
