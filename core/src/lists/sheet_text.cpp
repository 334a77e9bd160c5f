#include "lists/grid.h"
#include "text/text.h"

#include <faro/cancel.h>
#include <faro/limits.h>
#include <faro/sheet.h>

#include <algorithm>
#include <array>
#include <iterator>

namespace faro {

namespace {

void blankOut(std::string& text, std::string_view part)
{
    const auto first = text.begin() + (part.data() - text.data());
    std::replace_if(
        first, first + std::ssize(part), [](char c) { return c != '\n' && c != '\r'; }, ' ');
}

/// The one that parts the most of the first rows. Where they tie, a comma is the weakest evidence.
std::optional<char> columnSeparatorOf(std::string_view text)
{
    constexpr std::size_t mostJudged = 200;
    constexpr std::string_view candidates = "\t|;,";
    std::array<std::size_t, candidates.size()> parted{};
    std::size_t filled = 0;
    bool isMarkdown = false;
    for (std::size_t line = 0; !text.empty() && filled < mostJudged;) {
        const std::string_view row = detail::takeRow(text, line);
        if (const auto declared = detail::declaredSeparator(row))
            return declared;
        isMarkdown = isMarkdown
                     || (row.find("--") != detail::npos && row.find('|') != detail::npos
                         && detail::splitRow(row, '|').empty());
        filled += row.find_first_not_of("\t|;, -:") == detail::npos ? 0U : 1U;
        for (std::size_t i = 0; i < candidates.size(); ++i)
            parted[i] += detail::splitRow(row, candidates[i]).size() > 1 ? 1U : 0U;
    }
    if (isMarkdown)
        return '|';
    parted[candidates.find('|')] = 0;
    const auto most = std::ranges::max_element(parted) - parted.begin();
    const std::size_t rows = parted[static_cast<std::size_t>(most)];
    return rows >= 2 && 2 * rows >= filled
               ? std::optional(candidates[static_cast<std::size_t>(most)])
               : std::nullopt;
}

std::string unquoted(std::string_view cell)
{
    std::string plain;
    for (std::size_t i = 0; i < cell.size(); i += cell.substr(i).starts_with("\"\"") ? 2U : 1U)
        plain += cell[i];
    return plain;
}

} // namespace

std::string unwrapped(std::string_view text)
{
    std::string plain(text);
    std::string_view body = detail::trimmed(plain);
    if (const std::size_t close = body.rfind("```"); body.starts_with("```") && close > 3) {
        blankOut(plain, body.substr(close));
        blankOut(plain, detail::takeLine(body));
        body = detail::trimmed(plain);
    }
    const std::size_t opener = body.find_first_of("([{", body.substr(0, 200).find('='));
    const std::string_view head = detail::trimmed(body.substr(0, opener));
    if (opener != detail::npos && head.ends_with('=') && detail::isLetter(head.front())
        && head.find_first_of("\r\n\"") == detail::npos
        && std::string_view(")]};").find(body.back()) != detail::npos) {
        blankOut(plain, head);
        body.remove_prefix(opener);
    }
    if (body.size() > 2 && body.ends_with(';')
        && std::string_view("([{").find(body.front()) != detail::npos)
        blankOut(plain, body.substr(body.size() - 1));
    return plain;
}

std::optional<Sheet> parseSheet(std::string_view text, ListFormat format, bool anyWidth,
                                const std::stop_token& stop)
{
    constexpr std::size_t mostCells = 8 * limits::heldDeck;
    const std::optional<char> separator = columnSeparatorOf(text);
    if (format == ListFormat::stackView || (!separator && !anyWidth))
        return {};
    Sheet sheet{{}, {}, format == ListFormat::separated || separator == '\t' || separator == '|'};
    std::size_t cells = 0;
    for (std::size_t next = 1; !text.empty();) {
        throwIfCancelled(stop);
        Sheet::Row row{next, {}};
        const std::string_view whole = detail::takeRow(text, next);
        std::ranges::transform(detail::splitRow(whole, separator.value_or(',')),
                               std::back_inserter(row.cells), unquoted);
        cells += row.cells.size();
        if (cells > mostCells || sheet.rows.size() > limits::heldDeck + 100)
            throw InputError(message("The table is too large: the limit is %1 rows, and %2 cells.",
                                     limits::heldDeck, mostCells),
                             TextPlace{row.line});
        if (!row.cells.empty() && !detail::declaredSeparator(whole))
            sheet.rows.push_back(std::move(row));
    }
    return sheet.rows.empty() ? std::nullopt : std::optional(std::move(sheet));
}

} // namespace faro
