#include "moves/permutation_text.h"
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
        else if (inComment)
            text +=
                before.substr(before.find_first_of("\r\n")); // Or a comma would join the comment.
        else if (!step.typed.count.empty() && before.find_first_of(",;\r\n") == detail::npos)
            text += ", "; // Or the step before would take the count for its number.
        else if (text.ends_with(')') && detail::startsWithCycles(step.text())
                 && before.find_first_of(",;") == detail::npos)
            text += ',' + before; // Or these cycles would join those of the step before.
        else
            text += before;
        text += step.text() + step.typed.after;
        inComment = !step.typed.after.empty();
    }
    return withReversesSeparated(text); // The edit may have brought "reverse" next to "out".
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
    step.typed.count.clear();
    step.typed.repeat = repeats > 1 ? '*' + std::to_string(repeats) : "";
}

/// Some of a step's moves, written afresh.
Steps rewritten(std::span<const Move> moves)
{
    if (moves.empty())
        return {};
    const Routine routine({moves.begin(), moves.end()});
    return {routine.steps().begin(), routine.steps().end()};
}

/// Puts `parts` in a step's place, between its comments.
void replace(Steps& steps, std::size_t index, Steps parts)
{
    if (parts.empty()) {
        remove(steps, index);
        return;
    }
    std::ranges::for_each(parts, separate);
    parts.front().typed.before = steps[index].typed.before;
    parts.back().typed.after = steps[index].typed.after;
    steps.insert(steps.erase(at(steps, index)), parts.begin(), parts.end());
}

/// The step so many times over; nothing, for none.
Steps repeated(Step step, std::size_t repeats)
{
    setRepeats(step, repeats);
    step.typed.before.clear();
    step.typed.after.clear();
    return repeats > 0 ? Steps{step} : Steps{};
}

Steps operator+(Steps steps, const Steps& more)
{
    steps.insert(steps.end(), more.begin(), more.end());
    return steps;
}

/// Parts a step after some of its moves. Returns the index of what follows them.
std::size_t split(Steps& steps, std::size_t index, std::size_t made)
{
    const Step step = steps[index];
    const std::vector<Move> pass = repeated(step, 1).front().moves();
    const std::size_t inPass = made % pass.size();
    const std::size_t passes = made / pass.size();
    const Steps first = repeated(step, passes) + rewritten(std::span(pass).first(inPass));
    const Steps rest = inPass == 0 ? repeated(step, step.repeats - passes)
                                   : rewritten(std::span(pass).subspan(inPass))
                                         + repeated(step, step.repeats - passes - 1);
    replace(steps, index, first + rest);
    return index + first.size();
}

/// A routine as the body of one step.
std::string bodyOf(const Routine& routine)
{
    const Step& last = routine.steps().back();
    if (routine.steps().size() == 1 && routine.text() == last.typed.body)
        return routine.text();
    return '(' + routine.text() + (last.typed.after.empty() ? ")" : "\n)");
}

} // namespace

Routine withStepsInserted(const Routine& routine, std::size_t index, const Routine& more)
{
    Steps steps = stepsToEdit(routine, index, 1);
    insert(steps, index, more.steps());
    return parseRoutine(joined(steps));
}

Routine withStepsAfterMoves(const Routine& routine, std::size_t moves, const Routine& more)
{
    const std::size_t round = routine.moves().size();
    if (moves > round) {
        const Step& first = routine.steps().front();
        const std::size_t rounds = std::min((moves - 1) / round + 1, limits::routineMoves + 1);
        const Routine longer = routine.steps().size() == 1
                                   ? withStepChanged(routine, 0, parseRoutine(first.typed.body),
                                                     first.repeats * rounds, first.comment())
                                   : parseRoutine(bodyOf(routine) + '*' + std::to_string(rounds));
        return withStepsAfterMoves(longer, moves, more);
    }
    Steps steps = stepsToEdit(routine, 0);
    std::size_t index = routine.stepOf(moves);
    if (const std::size_t made = moves - routine.movesBefore(index); made > 0)
        index = split(steps, index, made);
    const Step& added = more.steps().front();
    if (index > 0 && more.text() == added.text() && added.move
        && steps[index - 1].move == added.move && steps[index - 1].typed.after.empty())
        setRepeats(steps[index - 1], steps[index - 1].repeats + added.repeats);
    else
        insert(steps, index, more.steps());
    return parseRoutine(joined(steps));
}

Routine withStepChanged(const Routine& routine, std::size_t index, const Routine& body,
                        std::size_t repeats, std::string_view comment)
{
    Steps steps = stepsToEdit(routine, index);
    if (repeats == 0)
        throw InputError(message("A repeat needs a number of at least 1, as in “out*4”."));
    Step& step = steps[index];
    if (detail::trimmed(comment) != step.comment()) {
        std::string words(detail::trimmed(comment));
        std::ranges::replace_if(words, [](char c) { return c == '\n' || c == '\r'; }, ' ');
        std::string& after = step.typed.after;
        step.typed.before.resize(step.typed.before.size() - commentsIn(step.typed.before).size());
        after.replace(0, after.find_first_of("\r\n"), words.empty() ? "" : " # " + words);
    }
    if (repeats == 1 && body.text().find('#') == detail::npos && body.text() != step.typed.body) {
        replace(steps, index, {body.steps().begin(), body.steps().end()});
    } else {
        step.typed.body = body.text() == step.typed.body ? step.typed.body : bodyOf(body);
        if (repeats != step.repeats)
            setRepeats(step, repeats);
    }
    return parseRoutine(joined(steps));
}

Routine withStepMoved(const Routine& routine, std::size_t index, std::size_t to)
{
    Steps steps = stepsToEdit(routine, std::max(index, to));
    const Step step = steps[index];
    steps.erase(at(steps, index));
    insert(steps, to, std::span(&step, 1));
    return parseRoutine(joined(steps));
}

Routine withoutStep(const Routine& routine, std::size_t index)
{
    Steps steps = stepsToEdit(routine, index);
    remove(steps, index);
    return parseRoutine(joined(steps));
}

} // namespace faro
