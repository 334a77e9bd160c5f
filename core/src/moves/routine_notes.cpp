#include "moves/move_table.h"
#include "text/text.h"

#include <faro/routine.h>

namespace faro {
namespace {

bool usesFirstNotation(const Step& step)
{
    if (!step.typed.count.empty() || step.inverse || step.topCards)
        return false;
    if (!step.move)
        return std::ranges::all_of(step.group, usesFirstNotation);
    const Move& move = *step.move;
    const std::string typed = detail::lowerCase(step.typed.body);
    const bool isPlain =
        typed.size() == 1
        || (typed.starts_with(move.name())
            && std::ranges::none_of(typed.substr(move.name().size()), detail::isLetter));
    return isPlain
           && std::ranges::find(detail::moveTable(), move.name(), &detail::MoveRow::name)
                  ->inFirstRelease;
}

} // namespace

bool isInFirstNotation(const Routine& routine)
{
    return std::ranges::all_of(routine.steps(), usesFirstNotation);
}

std::vector<Message> notesOn(const Routine& routine)
{
    const auto readsAsOne = [](const Step& first, const Step& second) {
        return first.move == Move("reverse") && first.typed.repeat.empty()
               && first.typed.after.empty()
               && (second.move == Move("out") || second.move == Move("in"))
               && second.typed.before.find_first_not_of(' ') == detail::npos;
    };
    const auto found = std::ranges::adjacent_find(routine.steps(), readsAsOne);
    if (found == routine.steps().end())
        return {};
    return {message("“reverse %1” is two moves. To undo an %1-shuffle, write “anti-%1”.",
                    found[1].move->name())};
}

} // namespace faro
