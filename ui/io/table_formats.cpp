#include "table_formats.h"

#include <faro/limits.h>

#include <QJsonDocument>
#include <QJsonObject>

namespace faro::ui {
namespace {

using Cells = std::array<std::string, 5>;

Cells columnKeys()
{
    return {"size", "expected", "by_shuffling", "by_formula", "result"};
}

std::string separated(std::span<const TableResult> results, char separator)
{
    std::string text;
    const auto addRow = [&](const Cells& cells) {
        for (const std::string& cell : cells)
            (text += cell) += separator;
        text.back() = '\n';
    };
    addRow(columnKeys());
    for (const TableResult& result : results)
        addRow(tableCells(result));
    return text;
}

std::string aligned(std::span<const TableResult> results)
{
    const Cells titles{"size", "expected", "by shuffling", "by formula", "result"};
    std::array<std::size_t, 5> widths{};
    const auto measure = [&](const Cells& cells) {
        // A longer cell just sticks out, or one count of 2,000 digits would pad a million rows.
        constexpr std::size_t widestAligned = 20;
        for (std::size_t i = 0; i + 1 < cells.size(); ++i)
            widths[i] = std::max(widths[i], cells[i].size() <= widestAligned ? cells[i].size() : 0);
    };
    measure(titles);
    for (const TableResult& result : results)
        measure(tableCells(result));

    std::string text;
    const auto addRow = [&](const Cells& cells) {
        for (std::size_t i = 0; i < cells.size(); ++i)
            text.append(widths[i] - std::min(widths[i], cells[i].size()), ' ') += cells[i] + "  ";
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    };
    addRow(titles);
    for (const TableResult& result : results)
        addRow(tableCells(result));
    return text + tableFinding(results).text() + '\n';
}

/// A row at a time: a QJsonArray of a million objects would take most of a gigabyte.
std::string json(std::span<const TableResult> results)
{
    const Cells keys = columnKeys();
    std::string text = "[";
    for (const TableResult& result : results) {
        const Cells cells = tableCells(result);
        QJsonObject row;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            row[QLatin1String(keys[i].c_str())] =
                cells[i].empty() ? QJsonValue() : QString::fromStdString(cells[i]);
        }
        text += text.size() > 1 ? ",\n  " : "\n  ";
        text += QJsonDocument(row).toJson(QJsonDocument::Compact).toStdString();
    }
    return text + "\n]\n";
}

} // namespace

Cells tableCells(const TableResult& result)
{
    constexpr std::array verdicts{"", "pass", "fail"};
    return {std::to_string(result.row.size),
            result.row.expected ? result.row.expected->get_str() : "",
            result.byShuffling ? std::to_string(*result.byShuffling) : "",
            result.isCounted() ? result.byFormula.get_str() : "",
            verdicts.at(static_cast<std::size_t>(result.verdict()))};
}

std::string formatTable(std::span<const TableResult> results, TableFormat format)
{
    if (format == TableFormat::text)
        return aligned(results);
    if (format == TableFormat::json)
        return json(results);
    return separated(results, format == TableFormat::csv ? ',' : '\t');
}

Message tableFinding(std::span<const TableResult> results)
{
    const TableSummary summary = summarize(results);
    const std::size_t judged = summary.passed + summary.failed;
    const std::size_t counted = results.size() - summary.unsuited;
    Message finding = message("%1 counted, with nothing expected", counted);
    if (judged > 0)
        finding = summary.failed == 0 ? message("%1 of %2 passed", summary.passed, judged)
                                      : message("%1 of %2 passed, %3 failed", summary.passed,
                                                judged, summary.failed);
    if (judged > 0 && judged < counted)
        finding = message("%1; %2 more with no expected count", finding, counted - judged);
    return summary.unsuited == 0
               ? finding
               : message("%1; %2 that the routine does not suit", finding, summary.unsuited);
}

std::optional<Message> tableNote(std::span<const TableResult> results)
{
    const std::size_t left = summarize(results).notShuffled;
    if (left == 0)
        return {};
    return message("Rows counted by formula alone: %1. A table shuffles at most %2 card(s) in all, "
                   "in decks of up to %3.",
                   left, limits::tableCardMoves, limits::tableShuffledDeck);
}

} // namespace faro::ui
