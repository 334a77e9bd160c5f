#include "text/text.h"

#include <faro/routine.h>

namespace faro {

std::vector<Move> Step::moves() const
{
    std::vector<Move> once;
    if (move)
        once.push_back(*move);
    for (const Step& step : group)
        std::ranges::copy(step.moves(), std::back_inserter(once));
    if (inverse)
        std::ranges::reverse(once);
    for (Move& each : once) {
        each = inverse ? each.inverse() : each;
        each = topCards ? each.onTop(*topCards) : each;
    }
    std::vector<Move> all;
    for (std::size_t time = 0; time < repeats; ++time)
        all.insert(all.end(), once.begin(), once.end());
    return all;
}

std::string Step::comment() const
{
    const std::string around =
        typed.before + '\n' + typed.after.substr(0, typed.after.find_first_of("\r\n"));
    std::string words;
    for (std::string_view rest = around; !rest.empty();) {
        const std::string_view line = detail::takeLine(rest);
        if (const std::size_t sign = line.find('#'); sign != detail::npos)
            (words += ' ') += detail::trimmed(line.substr(sign + 1));
    }
    return std::string(detail::trimmed(words));
}

} // namespace faro
