#include "fuzz.h"
#include "read_table.h"
#include "table_formats.h"

void faro::fuzz::read(const QByteArray& bytes)
{
    const auto lines = bytes.size() % 3 == 0 ? std::optional(ui::LineRange{2, 5}) : std::nullopt;
    const std::vector<TableRow> rows = ui::readTable({bytes}, {}, {.lines = lines});
    if (rows.size() > 1000)
        return;
    std::vector<TableResult> results(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i)
        results[i].row = rows[i];
    requireRoundTrip([&] {
        return ui::readTable(
                   {QByteArray::fromStdString(formatTable(results, ui::TableFormat::tabs))})
               == rows;
    });
}
