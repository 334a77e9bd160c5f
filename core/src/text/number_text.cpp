#include "text/text.h"

#include <faro/deck.h>
#include <faro/limits.h>
#include <faro/message.h>
#include <faro/number_text.h>

#include <algorithm>
#include <utility>

namespace faro {
namespace {

using detail::isDigits;
using detail::npos;

/// ASCII in lower case, with `_` for every mark that can only group digits and `^` for any power.
std::string normalized(std::string_view text)
{
    constexpr std::u32string_view superscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
    std::string plain;
    bool raised = false;
    while (!text.empty()) {
        const char32_t character = detail::takeCharacter(text);
        const std::size_t superscript = superscripts.find(character);
        if (superscript != npos) {
            plain += raised ? "" : "^";
            plain += static_cast<char>('0' + superscript);
        } else if (detail::isSpace(character) || character == '\'' || character == U'’') {
            plain += '_';
        } else if (character >= U'０' && character <= U'９') {
            plain += static_cast<char>('0' + (character - U'０'));
        } else if (character == U'−') {
            plain += '-';
        } else {
            plain += character < 0x80 ? static_cast<char>(character) : '?';
        }
        raised = superscript != npos;
    }
    return detail::lowerCase(plain);
}

/// The digits of `text`, if it is all digits, or groups of three with one mark between them.
std::optional<std::string> ungrouped(std::string_view text)
{
    if (isDigits(text))
        return std::string(text);
    const std::size_t first = text.find_first_of(",._");
    if (first == 0 || first > 3 || text.front() == '0' || (text.size() - first) % 4 != 0)
        return {};
    std::string digits(text.substr(0, first));
    for (std::size_t mark = first; mark < text.size(); mark += 4) {
        if (text[mark] != text[first])
            return {};
        digits += text.substr(mark + 1, 3);
    }
    return isDigits(digits) ? std::optional(digits) : std::nullopt;
}

/// Reads one number, keeping the words as typed for its refusals.
class NumberReader {
public:
    NumberReader(std::string_view typed, Message hint) : m_typed(typed), m_hint(std::move(hint)) {}

    Count read(std::string_view text) const
    {
        if (const std::size_t caret = text.find('^'); caret != npos)
            return power(text.substr(0, caret), text.substr(caret + 1));
        if (const std::size_t e = text.find('e'); e != npos)
            return scientific(text.substr(0, e), text.substr(e + 1));
        return decimal(text);
    }

    [[noreturn]] void refuseAsTooLong() const
    {
        throw InputError(message("%1 is too large: it has more than %2 digit(s).", quote(m_typed),
                                 limits::numberDigits));
    }

    [[noreturn]] void refuseAsNegative() const
    {
        throw InputError(message("%1 is negative.", quote(m_typed)));
    }

private:
    [[noreturn]] void refuseAsNoNumber() const
    {
        throw InputError(message("%1 is not a number. %2", quote(m_typed), m_hint));
    }

    [[noreturn]] void refuseAsFraction() const
    {
        throw InputError(message("%1 is not a whole number.", quote(m_typed)));
    }

    Count digitsOf(std::string_view text) const
    {
        const auto digits = ungrouped(text);
        if (!digits)
            refuseAsNoNumber();
        return Count(*digits, 10);
    }

    Count raise(const Count& base, const Count& exponent) const
    {
        // A base of b bits is at least 2^(b − 1), and a digit holds fewer than 4 bits.
        const std::size_t bits = std::max<std::size_t>(mpz_sizeinbase(base.get_mpz_t(), 2) - 1, 1);
        if (exponent * toCount(bits) > toCount(4 * limits::numberDigits))
            refuseAsTooLong();
        Count result;
        mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent.get_ui());
        return result;
    }

    Count decimal(std::string_view text) const
    {
        const std::size_t point = text.find_last_of(".,");
        if (const auto digits = ungrouped(text)) {
            if (point <= 3 && text.substr(point) == ".000") {
                throw InputError(message("%1 could be %2 or %3. Type the one you mean.",
                                         quote(m_typed), text.substr(0, point), *digits));
            }
            return Count(*digits, 10);
        }
        if (point == npos || text.find(text[point]) != point || !isDigits(text.substr(point + 1)))
            refuseAsNoNumber();
        Count whole = point == 0 ? Count(0) : digitsOf(text.substr(0, point));
        if (text.find_first_not_of('0', point + 1) != npos)
            refuseAsFraction();
        return whole;
    }

    Count power(std::string_view base, std::string_view rest) const
    {
        const auto tight = [](std::string_view part) {
            const std::size_t first = std::min(part.find_first_not_of('_'), part.size());
            return part.substr(first, part.find_last_not_of('_') + 1 - first);
        };
        const std::size_t sign = rest.find_first_of("+-");
        Count value = raise(digitsOf(tight(base)), digitsOf(tight(rest.substr(0, sign))));
        if (sign != npos)
            value += digitsOf(tight(rest.substr(sign + 1))) * (rest[sign] == '-' ? -1 : 1);
        return value;
    }

    Count scientific(std::string_view mantissa, std::string_view exponent) const
    {
        const bool plus = exponent.starts_with('+');
        const bool minus = exponent.starts_with('-');
        const Count places = digitsOf(exponent.substr(plus || minus ? 1 : 0)) * (minus ? -1 : 1);
        const std::size_t point = mantissa.find_first_of(".,");
        const std::string fraction(point == npos ? "" : mantissa.substr(point + 1));
        const std::string digits = std::string(mantissa.substr(0, point)) + fraction;
        if (!isDigits(digits))
            refuseAsNoNumber();

        const Count zeros = places - toCount(fraction.size());
        if (zeros < 0) {
            const Count divisor = raise(10, -zeros);
            if (Count(digits, 10) % divisor != 0)
                refuseAsFraction();
            return Count(digits, 10) / divisor;
        }
        // A person writes 1.5e6. A spreadsheet writes the plus sign, and five decimals or so.
        const bool bySpreadsheet = plus || fraction.size() >= 5;
        if (bySpreadsheet && zeros > 0 && fraction.find_first_not_of('0') != npos) {
            throw InputError(
                message("%1 has been rounded by a spreadsheet. Give every digit.", quote(m_typed)));
        }
        return Count(digits, 10) * raise(10, zeros);
    }

    std::string_view m_typed;
    Message m_hint;
};

/// `hint` is a sentence that suggests a number for the place in which this one was typed.
Count readNumber(std::string_view text, const Message& hint)
{
    text = detail::trimmed(text);
    if (text.empty())
        throw InputError(message("A number is needed. %1", hint));
    const NumberReader reader(text, hint);
    if (text.size() > 2 * limits::numberDigits)
        reader.refuseAsTooLong();

    const std::string plain = normalized(text);
    const bool negative = plain.starts_with('-');
    Count value = reader.read(std::string_view(plain).substr(negative || plain[0] == '+' ? 1 : 0));
    if (value < 0 || (negative && value != 0))
        reader.refuseAsNegative();
    if (mpz_sizeinbase(value.get_mpz_t(), 10) > limits::numberDigits)
        reader.refuseAsTooLong();
    return value;
}

} // namespace

Count parseCount(std::string_view text)
{
    return readNumber(text, message("Type a whole number."));
}

DeckSize parseSize(std::string_view text)
{
    return countedSize(readNumber(text, message("Try 52 or 100.")));
}

std::uint64_t parseNumber(std::string_view text, std::uint64_t least, std::uint64_t most)
{
    // A very large limit is of no help to someone who has made a slip of the keys.
    const Count number = most < 1'000'000
                             ? readNumber(text, message("Type one from %1 to %2.", least, most))
                             : parseCount(text);
    if (number < toCount(least) || number > toCount(most))
        throw InputError(
            message("%1 is out of range. Type a number from %2 to %3.", quote(text), least, most));
    return toWord(number);
}

} // namespace faro
