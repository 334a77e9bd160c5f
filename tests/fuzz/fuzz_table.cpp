#include "fuzz.h"
#include "table_formats.h"

#include <faro/table_text.h>

void faro::fuzz::read(const std::string& text)
{
    const std::vector<TableRow> rows = parseTable(text);
    std::vector<TableResult> results(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i)
        results[i].row = rows[i];
    requireRoundTrip(
        [&] { return parseTable(formatTable(results, ui::TableFormat::csv)) == rows; });
}
