#include "commands/command.h"
#include "read_table.h"
#include "reading_options.h"
#include "table_formats.h"

#include <ostream>

namespace faro::app {
namespace {

using ui::TableFormat;

ExitStatus table(const Arguments& arguments, const Console& console)
{
    const Routine routine = readRoutine(arguments);
    constexpr std::array formats{TableFormat::text, TableFormat::csv, TableFormat::json};
    const TableFormat format = formats.at(arguments.choice("format", {"text", "csv", "json"}));
    std::vector<TableRow> rows = builtInTable(routine);
    for (const std::string& path : arguments.operands(0, 1))
        rows = Arguments::naming(path, [&] {
            return withoutAsking([&] {
                return ui::readTable(readSource(path, console), routine, readChoices(arguments));
            });
        });

    checkTableWork(rows, routine);
    const std::vector<TableResult> results = [&] {
        ProgressLine progress(console);
        return runTable(rows, routine, {}, std::ref(progress));
    }();
    console.out << formatTable(results, format);
    if (const auto note = ui::tableNote(results))
        console.note(*note);
    return summarize(results).failed > 0 ? ExitStatus::failed : ExitStatus::success;
}

} // namespace

Command tableCommand()
{
    return {"table",
            "[FILE]",
            "Runs the test table, or a file of sizes and expected counts.",
            {routineOption(),
             {"format", "How to print it: text, csv or json.", "F", "text"},
             {"column",
              "The headers or numbers of the two columns that hold the sizes and the counts, as in "
              "Cards,Out.",
              "NAMES"},
             linesOption(),
             encodingOption()},
            {"faro table", "faro table homework.csv --format csv"},
            table};
}

} // namespace faro::app
