#include "end_rows.h"

#include "source.h"
#include "words.h"

#include <algorithm>

namespace faro::ui {

void askAboutEnds(const Sheet& sheet, std::span<const std::size_t> rows, std::size_t column,
                  const std::function<bool(std::size_t row)>& isUnlike)
{
    // A title may stand above its ruled line, and a note below a total.
    constexpr std::size_t reach = 5;
    std::optional<std::size_t> doubted;
    std::span<const std::size_t> longestRun;
    for (std::size_t i = 0, start = 0; i < rows.size(); ++i) {
        const QStringView first = sheet.filledCells(rows[i]).front();
        if (isTotal(first) || isTotal(sheet.cell(rows[i], column)) || isUnlike(rows[i])) {
            start = i + 1;
            if (!doubted && (i < reach || i + reach >= rows.size()))
                doubted = rows[i];
        } else if (i + 1 - start > longestRun.size()) {
            longestRun = rows.subspan(start, i + 1 - start);
        }
    }
    if (!doubted || longestRun.empty())
        return;
    const auto linesOf = [&sheet](std::span<const std::size_t> run) {
        return LineRange{sheet.lineOf(run.front()), sheet.lastLineOf(run.back())};
    };
    const QStringView item = sheet.cell(*doubted, column);
    throw LinesQuestion(message("%1 is unlike the other rows. Does it belong with them?",
                                quoted(item.empty() ? sheet.filledCells(*doubted).front() : item)),
                        sheet.lineOf(*doubted), linesOf(longestRun), linesOf(rows));
}

} // namespace faro::ui
