#include "commands/command.h"

#include <faro/doubling.h>
#include <faro/limits.h>
#include <faro/number_text.h>

#include <ostream>

namespace faro::app {
namespace {

ExitStatus sizes(const Arguments& arguments, const Console& console)
{
    const std::uint64_t count = parseNumber(arguments.operands(1, 1)[0], 1, limits::listedCount);
    const Lead lead = arguments.choice("routine", {"out", "in"}) == 0 ? Lead::top : Lead::bottom;
    for (const DeckSize size : sizesWithCount(count, lead))
        console.out << size << '\n';
    return ExitStatus::success;
}

} // namespace

Command sizesCommand()
{
    return {"sizes",
            "COUNT",
            "Prints every even size that comes back after COUNT shuffles.",
            {{"routine", "Which shuffle to count: out or in.", "R", "out"}},
            {"faro sizes 8"},
            sizes};
}

} // namespace faro::app
