#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace faro {

/// Text to be shown to a person. The English pattern is kept apart from its arguments, so that a
/// program can translate the pattern and leave the user's own text alone. An argument may itself be
/// a message.
struct Message {
    /// A string literal, with %1 to %9 for the arguments. It is null if the message is `plainText`.
    /// One word may end in "(s)", and is plural unless the argument before it is 1.
    const char* pattern = "";
    std::vector<Message> arguments{};
    std::string plainText{}; ///< Text that is never translated, such as a name or a number.
    bool isNumber = false;   ///< The plain text is a number in English form, as in "12,345.6".

    /// Returns the argument that decides the word with "(s)", or null if there is no such word.
    const Message* count() const;
    /// Returns the pattern with its arguments filled in, in English.
    std::string text() const;
};

namespace detail {
inline Message toArgument(Message nested)
{
    return nested;
}

inline Message toArgument(std::string_view text)
{
    return {nullptr, {}, std::string(text)};
}

/// Writes the digits in groups of three if there are more than four.
Message toArgument(unsigned long long number);
} // namespace detail

/// Makes a message. Each argument is a text, a whole number that is not negative, or a message.
template <class... Arguments>
Message message(const char* pattern, const Arguments&... arguments)
{
    Message made{pattern};
    made.arguments.reserve(sizeof...(arguments));
    (made.arguments.push_back(detail::toArgument(arguments)), ...);
    return made;
}

/// Returns the user's text in a form that suits a message: in quotation marks, on one line, and cut
/// short if it is long.
std::string quote(std::string_view text);

/// A line and a column in a text, both counted from 1. Columns count characters, and column 0
/// stands for the whole line.
struct TextPlace {
    std::size_t line = 1;
    std::size_t column = 0;

    bool operator==(const TextPlace&) const = default;
};

/// The exception that core throws for invalid input. `what()` gives the place and the reason, in
/// English.
class InputError : public std::invalid_argument {
public:
    explicit InputError(Message reason, std::optional<TextPlace> place = {});

    const Message& reason() const { return m_reason; }
    const std::optional<TextPlace>& place() const { return m_place; }

    /// Returns the place and the reason together, as in "Line 3, column 7: …".
    Message wholeMessage() const;

private:
    Message m_reason;
    std::optional<TextPlace> m_place;
};

/// Thrown by a long operation when its stop token has been triggered.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "Cancelled."; }
};

inline void throwIfCancelled(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace faro
