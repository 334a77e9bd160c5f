#pragma once

#include <faro/routine.h>

#include <functional>

namespace faro {

struct TableRow {
    DeckSize size = 0; ///< From 1: tables of counts often begin with a deck of one card.
    std::optional<Count> expected;

    bool operator==(const TableRow&) const = default;
};

/// `first`, `first + step`, … up to `last`.
struct SizeRange {
    DeckSize first = 2;
    DeckSize last = 2;
    Count step = 2;

    /// Throws InputError if it runs backwards or stands still.
    std::size_t length() const;
};

/// Throws InputError past limits::tableRows.
void checkTableLength(std::size_t rows);

/// Rows with nothing expected. Throws InputError if there would be none, or too many.
std::vector<TableRow> tableOfRange(const SizeRange& range);

/// `none` means that nothing was expected, and the two methods do not differ.
enum class Verdict { none, pass, fail };

struct TableResult {
    TableRow row;
    std::optional<std::uint64_t> byShuffling; ///< Empty where it would pass the table's limit.
    Count byFormula;

    Verdict verdict() const;
};

struct TableSummary {
    std::size_t passed = 0;
    std::size_t failed = 0;
    std::size_t notShuffled = 0;
};

/// The seven sizes of Rosetta Code's "Perfect shuffle" task. Its counts are for `out`, so another
/// routine gets the sizes alone.
std::vector<TableRow> builtInTable(const Routine& routine = {});

/// Throws InputError unless every row can be counted, and all of them together are within
/// limits::tableCountedCardMoves. A single perfect shuffle holds no cards, and always is.
void checkTableWork(std::span<const TableRow> rows, const Routine& routine);

/// Counts each row by both methods, shuffling the cheapest rows first while limits::tableCardMoves
/// lasts. `progress` hears the part done, from 0 to 1.
std::vector<TableResult> runTable(std::span<const TableRow> rows, const Routine& routine = {},
                                  const std::stop_token& stop = {},
                                  const std::function<void(double)>& progress = {});

TableSummary summarize(std::span<const TableResult> results);

} // namespace faro
