#include "commands/command.h"

#include <faro/number_text.h>
#include <faro/shuffle_group.h>

#include <ostream>

namespace faro::app {
namespace {

ExitStatus group(const Arguments& arguments, const Console& console)
{
    console.out << reachableOrders(parseSize(arguments.operands(1, 1)[0])).get_str() << '\n';
    return ExitStatus::success;
}

} // namespace

Command groupCommand()
{
    return {"group",           "SIZE", "Prints how many orders in- and out-shuffles can reach.", {},
            {"faro group 24"}, group};
}

} // namespace faro::app
