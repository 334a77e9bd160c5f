#include "commands/command.h"

#include <faro/number_text.h>
#include <faro/workbench.h>

#include <ostream>

namespace faro::app {
namespace {

ExitStatus place(const Arguments& arguments, const Console& console)
{
    const std::vector<std::string> words = arguments.operands(3, 3);
    const DeckSize size = Arguments::naming("SIZE", [&] { return parseSize(words[0]); });
    const DeckSize from = Arguments::naming("FROM", [&] { return parseNumber(words[1], 1, size); });
    const DeckSize to = Arguments::naming("TO", [&] { return parseNumber(words[2], 1, size); });
    console.out << placeCard(size, from - 1, to - 1) << '\n';
    return ExitStatus::success;
}

} // namespace

Command placeCommand()
{
    return {"place",
            "SIZE FROM TO",
            "Prints the fewest shuffles (I in, O out) that place a card.",
            {},
            {"faro place 52 1 10"},
            place};
}

} // namespace faro::app
