#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace faro {

/// Words for a person. The English pattern stays apart from what fills it, so that a program can
/// translate the one and treat the other as plain text.
struct Message {
    const char* pattern = ""; ///< A string literal, with %1 to %9 for the arguments.
    std::vector<std::string> arguments;

    /// The English text.
    std::string text() const { return fill(pattern); }

    /// `translation` with the arguments put in.
    std::string fill(std::string_view translation) const;
};

namespace detail {
inline std::string toArgument(std::string_view text)
{
    return std::string(text);
}

/// Digits, in groups of three where there are more than four.
std::string toArgument(unsigned long long number);
} // namespace detail

template <class... Arguments>
Message message(const char* pattern, const Arguments&... arguments)
{
    return {pattern, {detail::toArgument(arguments)...}};
}

/// The user's words for a message: in quotation marks, on one line, and cut short if long.
std::string quote(std::string_view text);

/// A place in a text, counted from 1. A column counts characters; 0 stands for the whole line.
struct TextPlace {
    std::size_t line = 1;
    std::size_t column = 0;

    bool operator==(const TextPlace&) const = default;
};

/// How core refuses what it is given. `what()` has the place and the reason, in English.
class InputError : public std::invalid_argument {
public:
    explicit InputError(Message reason, std::optional<TextPlace> place = {});

    const Message& reason() const { return m_reason; }
    const std::optional<TextPlace>& place() const { return m_place; }

private:
    Message m_reason;
    std::optional<TextPlace> m_place;
};

/// The message "Line 3, column 7: reason".
Message atPlace(const TextPlace& place, std::string_view reason);

} // namespace faro
