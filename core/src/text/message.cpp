#include "text/text.h"

#include <faro/message.h>

#include <cstdint>

namespace faro {

namespace {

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

std::string Message::text(const Translator& translate) const
{
    if (pattern == nullptr)
        return plainText;
    const std::string translation = translate ? translate(pattern) : pattern;
    std::string text;
    for (std::size_t i = 0; i < translation.size(); ++i) {
        const bool marked = translation[i] == '%' && i + 1 < translation.size();
        const auto index = marked ? static_cast<std::size_t>(translation[i + 1] - '1') : SIZE_MAX;
        if (index < arguments.size()) {
            text += arguments[index].text(translate);
            ++i;
        } else {
            text += translation[i];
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
    return toArgument(digits);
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
