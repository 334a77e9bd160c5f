#include "lists/list_pieces.h"
#include "text/text.h"

#include <faro/limits.h>

#include <numeric>

namespace faro {
namespace {

using detail::npos;
using detail::Piece;

std::vector<Piece> piecesOfLines(std::string_view body)
{
    std::vector<Piece> pieces;
    while (!body.empty() && pieces.size() <= limits::heldDeck) {
        // A spreadsheet pads a column with the separators of empty cells.
        std::string_view line = detail::trimmed(detail::takeLine(body));
        line = line.substr(0, line.find_last_not_of(",;\t ") + 1);
        detail::splitLine(line, "", pieces);
    }
    return pieces;
}

/// At the strongest separator that stands outside quotes.
std::vector<Piece> piecesOfOneLine(std::string_view line)
{
    std::vector<Piece> pieces;
    detail::splitLine(line, " ,;\t", pieces);
    std::string_view separators = " ";
    std::string_view previous = line.substr(0, 0);
    pieces.push_back({line.substr(line.size())});
    for (const Piece& piece : pieces) {
        const std::string_view gap = detail::between(previous, piece.text);
        if (gap.find_first_of(";\t") != npos)
            separators = ";\t";
        else if (separators == " " && gap.find(',') != npos && !piece.text.empty())
            separators = ",";
        previous = piece.text;
    }
    pieces.clear();
    detail::splitLine(line, separators, pieces);
    return pieces;
}

bool needsQuotes(std::string_view label)
{
    for (const std::string_view mark : {"'", "“", "‘"}) {
        if (label.starts_with(mark))
            return true;
    }
    while (!label.empty()) {
        const char32_t character = detail::takeCharacter(label);
        if (detail::isSpace(character) || character == ',' || character == ';' || character == '"')
            return true;
    }
    return false;
}

std::string quoted(std::string_view label)
{
    std::string text = "\"";
    for (const char c : label)
        text.append(c == '"' ? 2 : 1, c);
    return text + '"';
}

} // namespace

std::string detail::checkedLabel(const Piece& piece, const ListSource& source)
{
    std::string label = piece.label();
    try {
        checkLabel(label);
    } catch (const InputError& error) {
        source.refuse(piece.text, error.reason());
    }
    return label;
}

ListReading parseLabelList(std::string_view text, const std::stop_token& stop)
{
    const detail::ListSource source{text, stop};
    const std::string_view body = detail::unbracketed(text);
    std::vector<std::string> labels;
    for (const Piece& piece :
         body.find_first_of("\r\n") == npos ? piecesOfOneLine(body) : piecesOfLines(body)) {
        labels.push_back(checkedLabel(piece, source));
        source.checkLength(labels.size(), piece.text);
    }
    if (labels.size() == 1)
        throw InputError(message("%1 is a single item, and a deck needs at least 2. Put spaces, "
                                 "commas, semicolons, tabs or line ends between the cards.",
                                 detail::quote(labels.front())));
    const Deck deck(std::move(labels));
    const auto last = static_cast<Card>(deck.size() - 1);
    return {deck,
            ListKind::labels,
            {message("Read %1 labels, from %2 to %3.", deck.size(), detail::quote(deck.label(0)),
                     detail::quote(deck.label(last)))}};
}

std::string formatList(const Deck& deck, std::span<const Card> cards)
{
    const bool plain = deck.isNumbered() || deck.hasPlayingCards();
    std::string text;
    for (const Card card : cards) {
        const std::string label = deck.label(card);
        text.append(text.empty() ? 0 : 1, ' ') +=
            !plain && needsQuotes(label) ? quoted(label) : label;
    }
    // Brackets at the two ends would be dropped, as if they went round the list.
    if (!plain && detail::unbracketed(text).size() != text.size()) {
        const std::string first = deck.label(cards.front());
        text.replace(0, first.size(), quoted(first));
    }
    return text;
}

std::string formatList(const Deck& deck)
{
    std::vector<Card> all(heldSize(deck.size()));
    std::iota(all.begin(), all.end(), Card{0});
    return formatList(deck, all);
}

} // namespace faro
