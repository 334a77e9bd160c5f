#include "commands/command.h"
#include "read_table.h"
#include "reading_options.h"

#include <faro/cycle_count.h>

#include <ostream>

namespace faro::app {
namespace {

ExitStatus count(const Arguments& arguments, const Console& console)
{
    const Routine routine = readRoutine(arguments);
    std::vector<TableRow> rows;
    for (const std::string& word : arguments.operands(0, INT_MAX))
        ui::appendRows(QString::fromStdString(word), {}, rows);
    if (rows.empty())
        rows = ui::readSizes(withoutAsking(
            [&] { return ui::textOf(readSource("-", console), readChoices(arguments), true); }));
    // No routine can move the card of a deck of one, so it counts 1, as it does in a table.
    for (const TableRow& row : rows) {
        if (row.size > 1)
            routine.checkCountable(row.size);
    }
    for (const TableRow& row : rows)
        console.out << (row.size > 1 ? cycleCount(row.size, routine).get_str() : "1") << '\n';
    if (rows.size() == 1 && rows.front().size > 1)
        noteOddDeck(console, routine, rows.front().size);
    return ExitStatus::success;
}

} // namespace

Command countCommand()
{
    return {"count",
            "[SIZE…]",
            "Prints how many shuffles bring a deck back in order.",
            {routineOption(), encodingOption()},
            {"faro count 52", "faro count 10^18 --routine in", "faro count 2..100",
             "seq 2 2 52 | faro count"},
            count};
}

} // namespace faro::app
