#include "text/text.h"

#include <faro/routine_edits.h>

// An edit rearranges the steps' text, and reads that back, so the two can never disagree.
namespace faro {
namespace {

using Steps = std::vector<Step>;

bool breaksLine(std::string_view text)
{
    return text.find_first_of("\r\n") != detail::npos;
}

/// From the first comment on; empty if there is none.
std::string commentsIn(const std::string& text)
{
    return text.substr(std::min(text.find('#'), text.size()));
}

/// The steps' text, with a line end wherever a comment needs one.
std::string joined(const Steps& steps)
{
    std::string text;
    bool inComment = false;
    for (const Step& step : steps) {
        const std::string& before = step.typed.before;
        const std::string comments = commentsIn(before);
        if (text.empty())
            text = comments;
        else if ((inComment || !comments.empty())
                 && !breaksLine(before.substr(0, before.find('#'))))
            text += '\n' + comments;
        else
            text += before;
        text += step.text() + step.typed.after;
        inComment = !step.typed.after.empty();
    }
    return text;
}

Steps stepsToEdit(const Routine& routine, std::size_t index, std::size_t spare = 0)
{
    if (index >= routine.steps().size() + spare)
        throw InputError(message("The routine has no step %1.", index + 1));
    return {routine.steps().begin(), routine.steps().end()};
}

Steps::iterator at(Steps& steps, std::size_t index)
{
    return steps.begin() + static_cast<std::ptrdiff_t>(index);
}

void separate(Step& step)
{
    if (step.typed.before.empty())
        step.typed.before = ", ";
}

void insert(Steps& steps, std::size_t index, std::span<const Step> more)
{
    if (index < steps.size())
        separate(steps[index]);
    separate(*steps.insert(at(steps, index), more.begin(), more.end()));
}

/// Its neighbours take over the comments that may be theirs too.
void remove(Steps& steps, std::size_t index)
{
    const Step::Typed gone = steps[index].typed;
    steps.erase(at(steps, index));
    const std::string above = commentsIn(gone.before);
    const bool beginsLine = index == 0 || breaksLine(gone.before);
    if (index > 0 && !beginsLine)
        steps[index - 1].typed.after = gone.after;
    if (index < steps.size()) {
        std::string& before = steps[index].typed.before;
        if (beginsLine)
            before = '\n' + above + commentsIn(before);
        separate(steps[index]);
    } else if (index > 0 && beginsLine) {
        const std::size_t below = std::min(gone.after.find_first_of("\r\n"), gone.after.size());
        steps.back().typed.after +=
            (above.empty() ? "" : '\n' + std::string(detail::trimmed(above)))
            + gone.after.substr(below);
    }
}

void setRepeats(Step& step, std::size_t repeats)
{
    step.repeats = repeats;
    step.typed.repeat = repeats > 1 ? '*' + std::to_string(repeats) : "";
}

void removeLastMove(Steps& steps)
{
    Step shorter = steps.back();
    if (shorter.repeats > 1)
        setRepeats(steps.back(), shorter.repeats - 1);
    if (!shorter.group.empty())
        removeLastMove(shorter.group);
    if (shorter.group.empty()) {
        if (shorter.repeats == 1)
            remove(steps, steps.size() - 1);
        return;
    }
    std::string& body = shorter.typed.body;
    if (detail::isLetter(body.front())) {
        body.pop_back(); // A word of I and O.
    } else {
        const bool endsInComment = !shorter.group.back().typed.after.empty();
        body = body.front() + joined(shorter.group) + (endsInComment ? "\n" : "") + body.back();
    }
    if (shorter.repeats == 1) {
        steps.back() = shorter;
        return;
    }
    setRepeats(shorter, 1);
    shorter.typed.before = ", ";
    steps.back().typed.after.clear();
    steps.push_back(shorter);
}

} // namespace

Routine withStepsInserted(const Routine& routine, std::size_t index, const Routine& more)
{
    Steps steps = stepsToEdit(routine, index, 1);
    insert(steps, index, more.steps());
    return parseRoutine(joined(steps));
}

Routine withoutStep(const Routine& routine, std::size_t index)
{
    Steps steps = stepsToEdit(routine, index);
    remove(steps, index);
    return parseRoutine(joined(steps));
}

Routine withoutLastMove(const Routine& routine)
{
    Steps steps = stepsToEdit(routine, 0);
    removeLastMove(steps);
    return parseRoutine(joined(steps));
}

} // namespace faro
