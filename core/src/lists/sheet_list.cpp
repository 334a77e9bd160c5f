#include "lists/list_pieces.h"
#include "lists/sheet_columns.h"
#include "text/text.h"

#include <faro/cancel.h>

#include <algorithm>
#include <utility>

namespace faro {

namespace {

using detail::cellOf;

/// The rows of a sheet's list, and the place of each for a refusal.
class ListRows {
public:
    ListRows(const Sheet& sheet, const SheetLayout& layout)
        : m_rows(std::span(sheet.rows).subspan(layout.firstRow)), m_numbering(layout.numbering)
    {
    }

    std::span<const Sheet::Row> all() const { return m_rows; }

    [[noreturn]] void refuse(const Sheet::Row& row, const Message& reason) const
    {
        if (row.line > 0)
            throw InputError(reason, TextPlace{row.line});
        throw InputError(message("Item %1: %2", static_cast<std::size_t>(&row - m_rows.data()) + 1,
                                 reason.text()));
    }

    /// As their numbers say.
    std::vector<const Sheet::Row*> inOrder() const
    {
        std::vector<const Sheet::Row*> ordered(m_rows.size());
        const auto numberOf = [this](const Sheet::Row& row) {
            return m_numbering ? detail::wholeNumberIn(cellOf(row, *m_numbering))
                               : static_cast<std::size_t>(&row - m_rows.data());
        };
        const std::size_t first =
            std::ranges::count(m_rows, std::optional<std::size_t>(0), numberOf) > 0 ? 0 : 1;
        const Sheet::Row* beyond = nullptr;
        for (const Sheet::Row& row : m_rows) {
            const auto number = numberOf(row);
            if (!number)
                refuse(row, message("This row has no number, though the others do."));
            if (*number - first >= ordered.size())
                beyond = beyond == nullptr ? &row : beyond;
            else if (std::exchange(ordered[*number - first], &row) != nullptr)
                refuse(row, message("The number %1 is used twice.", *number));
        }
        if (beyond)
            refuse(*beyond, message("The numbers have a gap: %1 is missing.",
                                    static_cast<std::size_t>(std::ranges::find(ordered, nullptr)
                                                             - ordered.begin())
                                        + first));
        return ordered;
    }

private:
    std::span<const Sheet::Row> m_rows;
    std::optional<std::size_t> m_numbering;
};

PlayingCard cardOfRankAndSuit(std::string_view rank, std::string_view suit)
{
    if (detail::spells(rank, "joker"))
        return joker;
    if (!detail::rankIn(rank) || !detail::suitIn(suit))
        throw InputError(message("%1 and %2 are not a rank and a suit.", detail::quote(rank),
                                 detail::quote(suit)));
    return {*detail::rankIn(rank), *detail::suitIn(suit)};
}

ListReading readColumn(const Sheet& sheet, const SheetLayout& layout, bool asLabels,
                       const std::stop_token& stop)
{
    const ListRows rows(sheet, layout);
    const bool asCards =
        layout.suits || (!asLabels && detail::holdsPlayingCards(rows.all(), *layout.column));
    std::vector<PlayingCard> cards;
    std::vector<std::string> labels;
    for (const Sheet::Row* row : rows.inOrder()) {
        throwIfCancelled(stop);
        const std::string_view cell = cellOf(*row, *layout.column);
        try {
            if (cell.empty())
                throw InputError(message("Column %1 is empty in this row.",
                                         detail::quote(layout.names[*layout.column])));
            if (layout.suits)
                cards.push_back(cardOfRankAndSuit(cell, cellOf(*row, *layout.suits)));
            else if (asCards)
                detail::appendCards(cell, cards, {cell, stop});
            else
                checkLabel(labels.emplace_back(cell));
        } catch (const InputError& error) {
            rows.refuse(*row, error.reason());
        }
    }
    if (asCards)
        return {Deck(cards), ListKind::playingCards, detail::repeatWarnings(cards)};
    const bool areNumbers = std::ranges::all_of(
        labels, [](const std::string& label) { return detail::numbersIn({label}, false) == 1; });
    return {Deck(std::move(labels)), areNumbers ? ListKind::numbers : ListKind::labels};
}

} // namespace

ListReading readList(std::string_view text, const std::optional<Sheet>& sheet, ListFormat format,
                     const ColumnChoice& choice, const std::stop_token& stop)
{
    const SheetLayout layout = sheet ? layoutOf(*sheet, choice) : SheetLayout{};
    if (layout.column) {
        ListReading reading = readColumn(*sheet, layout, choice.asLabels, stop);
        const bool tookLabels = reading.kind != ListKind::playingCards && choice.column.empty();
        if (tookLabels && layout.names.size() > 1)
            reading.notes.push_back(message("Read column %1 of the table.",
                                            detail::quote(layout.names[*layout.column])));
        if (layout.firstRow > (layout.hasHeader ? 1U : 0U))
            reading.notes.push_back(
                message("Skipped the title %1.", detail::quote(sheet->rows.front().cells.back())));
        return reading;
    }

    const bool offersColumns = sheet && sheet->isCertain;
    const Message advice =
        offersColumns ? message("The columns are %1. Choose one, with --column or in the window.",
                                detail::columnsText(*sheet, layout))
                      : Message{};
    if (sheet && sheet->rows.front().line == 0)
        throw InputError(advice); // It has no text of its own to fall back on.
    ListReading reading = detail::readPlainList({text, stop}, format == ListFormat::stackView);
    if (offersColumns && reading.kind == ListKind::labels)
        reading.notes.push_back(advice);
    return reading;
}

ListReading parseCardList(std::string_view text, const std::stop_token& stop)
{
    const std::string plain = unwrapped(text);
    return readList(plain, parseSheet(plain, ListFormat::text, false, stop), ListFormat::text, {},
                    stop);
}

} // namespace faro
