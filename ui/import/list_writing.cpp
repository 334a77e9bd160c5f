#include "list_writing.h"

#include "tokens.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace faro::ui {
namespace {

bool needsQuotes(const std::string& text)
{
    if (text.find(' ') != std::string::npos)
        return true; // This is the usual reason, and it needs no decoding.
    const QString label = QString::fromStdString(text);
    return QStringView(u"'“‘").contains(label.front()) || std::ranges::any_of(label, [](QChar c) {
               return !c.isLetterOrNumber()
                      && (isBlank(c) || anySeparator.contains(c) || c == u'"');
           });
}

std::string inQuotes(const std::string& label)
{
    std::string text = "\"";
    for (const char byte : label)
        text.append(byte == '"' ? 2 : 1, byte);
    return std::move(text) + '"';
}

} // namespace

std::string formatList(const Deck& deck, std::span<const Card> cards)
{
    const bool hasLabels = !deck.isNumbered() && !deck.hasPlayingCards();
    std::string text;
    for (const Card card : cards) {
        const std::string label = deck.label(card);
        text.append(text.empty() ? 0 : 1, ' ') +=
            hasLabels && needsQuotes(label) ? inQuotes(label) : label;
    }
    // Brackets at the two ends would be dropped, as if they went round the list.
    if (hasLabels && text.find_first_of("([{") == 0) {
        const QString line = QString::fromStdString(text);
        const std::string first = deck.label(cards.front());
        if (unbracketed(line).size() != line.size())
            text.replace(0, first.size(), inQuotes(first));
    }
    return text;
}

std::string formatList(const Deck& deck)
{
    std::vector<Card> all(heldSize(deck.size()));
    std::iota(all.begin(), all.end(), Card{0});
    return formatList(deck, all);
}

std::string formatColumn(const Deck& deck)
{
    static const QRegularExpression plain(R"(\A\w([^,;\t"|=]*[^\s,;"|=])?\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    std::string text;
    for (Card card = 0; card < deck.size(); ++card) {
        const std::string label = deck.label(card);
        const QString line = QString::fromStdString(label);
        text += (line.contains(plain) && !isBlank(line.back()) ? label : inQuotes(label)) + '\n';
    }
    return text;
}

} // namespace faro::ui
