#include "text/text.h"

#include <faro/message.h>

#include <cstdint>

namespace faro {

namespace {

constexpr std::string_view pluralEnding = "(s)";

/// Returns the argument whose mark begins `text`, or null if none does.
const Message* argumentAt(const Message& message, std::string_view text)
{
    if (text.size() < 2 || text[0] != '%')
        return nullptr;
    const auto index = static_cast<std::size_t>(text[1] - '1');
    return index < message.arguments.size() ? &message.arguments[index] : nullptr;
}

Message atPlace(const std::optional<TextPlace>& place, const Message& reason)
{
    if (!place)
        return reason;
    const std::string line = std::to_string(place->line);
    if (place->column == 0)
        return message("Line %1: %2", line, reason);
    return message("Line %1, column %2: %3", line, std::to_string(place->column), reason);
}

} // namespace

const Message* Message::count() const
{
    const std::string_view words = pattern == nullptr ? "" : pattern;
    const std::size_t ending = words.find(pluralEnding);
    const std::size_t mark = ending == std::string_view::npos ? ending : words.rfind('%', ending);
    return mark == std::string_view::npos ? nullptr : argumentAt(*this, words.substr(mark));
}

std::string Message::text() const
{
    if (pattern == nullptr)
        return plainText;
    std::string text;
    for (std::string_view rest = pattern; !rest.empty();) {
        if (const Message* argument = argumentAt(*this, rest)) {
            text += argument->text();
            rest.remove_prefix(2);
        } else if (rest.starts_with(pluralEnding) && count() != nullptr) {
            text += count()->plainText == "1" ? "" : "s";
            rest.remove_prefix(pluralEnding.size());
        } else {
            text += rest.front();
            rest.remove_prefix(1);
        }
    }
    return text;
}

Message detail::toArgument(unsigned long long number)
{
    std::string digits = std::to_string(number);
    if (digits.size() > 4) {
        for (std::size_t end = digits.size(); end > 3; end -= 3)
            digits.insert(end - 3, 1, ',');
    }
    return {nullptr, {}, digits, true};
}

std::string quote(std::string_view text)
{
    constexpr int longest = 40;
    std::string quoted = "“";
    for (int shown = 0; shown < longest && !text.empty(); ++shown) {
        const std::string_view before = text;
        const char32_t character = detail::takeCharacter(text);
        const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        if (control || character == U'\uFFFD')
            quoted += detail::isSpace(character) ? " " : "\uFFFD";
        else
            quoted += before.substr(0, before.size() - text.size());
    }
    return quoted + (text.empty() ? "”" : "…”");
}

InputError::InputError(Message reason, std::optional<TextPlace> place)
    : std::invalid_argument(atPlace(place, reason).text()), m_reason(std::move(reason)),
      m_place(place)
{
}

Message InputError::wholeMessage() const
{
    return atPlace(m_place, m_reason);
}

} // namespace faro
