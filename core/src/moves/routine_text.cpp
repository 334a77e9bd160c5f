#include "moves/move_names.h"
#include "moves/permutation_text.h"
#include "text/text.h"

#include <faro/routine.h>

#include <algorithm>
#include <charconv>

namespace faro {
namespace {

using Steps = std::vector<Step>;

/// It stands for any larger number of moves too.
constexpr std::size_t tooMany = limits::routineMoves + 1;

constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";

std::size_t movesIn(const Step& step)
{
    std::size_t once = step.move ? 1 : 0;
    for (const Step& inner : step.group)
        once += movesIn(inner);
    return once * step.repeats;
}

bool isShuffleWord(std::string_view word)
{
    return !word.empty() && word.find_first_not_of("io") == std::string_view::npos;
}

Step shufflesOf(std::string_view word)
{
    Steps letters;
    for (const char letter : word.substr(0, tooMany))
        letters.push_back({Move(letter == 'i' ? "in" : "out")});
    return letters.size() == 1 ? letters.front() : Step{.group = letters};
}

/// Reads by recursive descent. `m_rest` is what is left of the text.
class RoutineReader {
public:
    /// With `unseparated`, it lists there the end of each "reverse" that it would have refused.
    RoutineReader(std::string_view text, std::optional<DeckSize> size,
                  std::vector<std::size_t>* unseparated = nullptr)
        : m_text(text), m_rest(detail::trimmed(text)), m_size(size), m_unseparated(unseparated)
    {
    }

    Steps readAll()
    {
        Steps steps = readGroup(0);
        if (!m_rest.empty())
            refuse(m_rest, message("%1 closes no bracket.", quote(m_rest.substr(0, 1))));
        return steps;
    }

private:
    [[noreturn]] void refuse(std::string_view at, Message reason) const
    {
        throw InputError(std::move(reason), detail::placeOf(m_text, at));
    }

    bool take(std::string_view symbol)
    {
        const bool found = m_rest.starts_with(symbol);
        m_rest.remove_prefix(found ? symbol.size() : 0);
        return found;
    }

    bool startsWithAny(std::string_view characters) const
    {
        return !m_rest.empty() && characters.find(m_rest.front()) != std::string_view::npos;
    }

    void skipSpaces()
    {
        for (std::string_view after = m_rest; !after.empty() && !startsWithAny("\r\n")
                                              && detail::isSpace(detail::takeCharacter(after));)
            m_rest = after;
    }

    void skipSeparators()
    {
        for (skipSpaces(); startsWithAny(",;#\r\n"); skipSpaces()) {
            if (take("#"))
                detail::takeLine(m_rest);
            else
                m_rest.remove_prefix(1);
        }
    }

    /// Letters, with single hyphens between them. The x of "IOx4" is left for the repeat.
    std::string takeWord()
    {
        const auto letterAt = [this](std::size_t i) {
            return i < m_rest.size() && detail::isLetter(m_rest[i]);
        };
        std::size_t length = 0;
        while (letterAt(length)
               || (length > 0 && m_rest.substr(length).starts_with('-') && letterAt(length + 1)))
            ++length;
        std::string word = detail::lowerCase(m_rest.substr(0, length));
        if (word.ends_with('x') && isShuffleWord(std::string_view(word).substr(0, length - 1)))
            word.pop_back();
        m_rest.remove_prefix(word.size());
        return word;
    }

    std::optional<std::int64_t> takeNumber()
    {
        const std::string_view before = m_rest;
        skipSpaces();
        const std::string_view start = m_rest;
        const bool negative = take("-") || take("−");
        if (!negative)
            take("+");
        if (!startsWithAny("0123456789")) {
            m_rest = before;
            return {};
        }
        std::int64_t number = 0;
        const auto [end, error] =
            std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), number);
        m_rest.remove_prefix(static_cast<std::size_t>(end - m_rest.data()));
        if (error != std::errc())
            refuse(start, message("%1 is too large.", quote(detail::upTo(start, m_rest))));
        return negative ? -number : number;
    }

    /// What has been read since `start`.
    std::string since(std::string_view start) const
    {
        return std::string(detail::upTo(start, m_rest));
    }

    /// Gives `previous` the comment on its line, or at the end of a group all that follow it.
    /// Returns the rest of what it skips.
    std::string readSeparators(Step* previous)
    {
        const std::string_view start = m_rest;
        skipSeparators();
        std::string gap = since(start);
        if (!previous)
            return gap;
        const bool isLast = m_rest.empty() || startsWithAny(closers);
        const std::size_t sign =
            isLast ? gap.rfind('#') : gap.substr(0, gap.find_first_of("\r\n")).find('#');
        if (sign != detail::npos)
            previous->typed.after = gap.substr(0, gap.find_first_of("\r\n", sign));
        return gap.substr(previous->typed.after.size());
    }

    Steps readGroup(std::size_t depth)
    {
        Steps steps;
        std::size_t moves = 0;
        bool followsBracket = false;
        for (std::string before = readSeparators(nullptr);
             !m_rest.empty() && !startsWithAny(closers); before = readSeparators(&steps.back())) {
            const std::string_view start = m_rest;
            const bool mayCount =
                steps.empty() || before.find_first_of(",;\r\n") != detail::npos || followsBracket;
            const std::size_t count = mayCount ? readCount() : 1;
            const std::string_view body = m_rest;
            Step& step = steps.emplace_back(readBody(depth));
            // An outer step's text holds all that is inside it, so inner steps keep none.
            if (depth == 0)
                step.typed = {before, std::string(detail::upTo(start, body)), since(body)};
            const std::string_view end = m_rest;
            step.repeats = std::min(count * readRepeats(), tooMany);
            step.typed.repeat = since(end);
            followsBracket = closers.find(detail::upTo(start, m_rest).back()) != detail::npos;
            moves += movesIn(step);
            if (moves > limits::routineMoves)
                refuse(start, message("Too many moves: the limit is %1.", limits::routineMoves));
        }
        return steps;
    }

    /// The 4 of "4 out-faros"; 1 if there is none.
    std::size_t readCount()
    {
        const std::string_view start = m_rest;
        const std::int64_t number = startsWithAny("0123456789") ? takeNumber().value_or(0) : 0;
        skipSpaces();
        if (number > 0 && !m_rest.empty() && !startsWithWay()
            && (detail::isLetter(m_rest.front()) || startsWithAny(openers) || startsWithWays()))
            return std::min(static_cast<std::size_t>(number), tooMany);
        m_rest = start;
        return 1;
    }

    Step readBody(std::size_t depth)
    {
        const std::string_view start = m_rest;
        if (detail::startsWithCycles(start))
            return readList(start, "permute");
        if (startsWithAny(openers))
            return readBrackets(depth + 1);
        if (startsWithAny("0123456789"))
            return readWays();
        const std::string word = takeWord();
        if (word == "inverse" || word == "top")
            return readModified(start, word == "inverse", depth + 1);
        if (isShuffleWord(word))
            return shufflesOf(word);
        m_rest = start;
        return readMove();
    }

    bool startsWithWay() const { return detail::spells(m_rest.substr(0, 3), "way"); }

    bool startsWithWays() const
    {
        const std::size_t digits = m_rest.find_first_not_of("0123456789");
        return digits != detail::npos && detail::spells(m_rest.substr(digits, 4), "-way")
               && digits > 0;
    }

    /// "3-way out" is "out piles 3".
    Step readWays()
    {
        const std::string_view start = m_rest;
        const std::optional<std::int64_t> piles = takeNumber();
        take("-");
        skipSpaces();
        if (!startsWithWay()) {
            m_rest = start;
            refuseWord();
        }
        m_rest.remove_prefix(3);
        skipSpaces();
        const detail::MoveRow* row = detail::takeMoveName(m_rest);
        if (!row || (row->kind != MoveKind::out && row->kind != MoveKind::in))
            refuse(start, message("“%1-way” needs “out” or “in” after it.",
                                  std::to_string(piles.value())));
        return checked(start, [&] { return Move(std::string(row->name) + " piles", piles); });
    }

    /// What follows "inverse" or "top".
    Step readModified(std::string_view start, bool inverse, std::size_t depth)
    {
        Step step{.inverse = inverse, .topCards = inverse ? std::nullopt : takeNumber()};
        skipSpaces();
        if ((!inverse && step.topCards.value_or(0) < 2) || m_rest.empty()
            || startsWithAny(",;#\r\n"))
            refuse(start,
                   inverse
                       ? message("“inverse” needs a step, as in “inverse out”.")
                       : message("“top” needs at least 2 cards and a step, as in “top 20 out”."));
        if (depth > limits::bracketDepth)
            refuse(start,
                   message("Too many brackets: the limit is %1 deep.", limits::bracketDepth));
        const auto outerSize = m_size;
        if (step.topCards)
            m_size = static_cast<DeckSize>(*step.topCards);
        step.group.push_back(readBody(depth));
        m_size = outerSize;
        try {
            for (const Move& move : step.moves())
                checkSuits(move);
        } catch (const InputError& error) {
            refuse(start, error.reason());
        }
        return step;
    }

    void checkSuits(const Move& move) const
    {
        // With no deck in view, a move is tried on the largest that its piles divide.
        const DeckSize piles = move.isPerfect() ? move.perfect()->piles : 1;
        move.check(m_size.value_or(UINT64_MAX - UINT64_MAX % piles));
    }

    Step readBrackets(std::size_t depth)
    {
        const std::string_view start = m_rest;
        if (depth > limits::bracketDepth)
            refuse(start,
                   message("Too many brackets: the limit is %1 deep.", limits::bracketDepth));
        const std::string_view closer = closers.substr(openers.find(start.front()), 1);
        m_rest.remove_prefix(1);
        Steps steps = readGroup(depth);
        if (!take(closer))
            refuse(start, message("This bracket is never closed. Add %1.", quote(closer)));
        if (steps.empty())
            refuse(start, message("These brackets hold no move."));
        return {.group = std::move(steps)};
    }

    std::size_t readRepeats()
    {
        std::size_t times = 1;
        for (;;) {
            const std::string_view end = m_rest;
            skipSpaces();
            const std::string_view start = m_rest;
            const bool letter = take("x") || take("X");
            const bool sign = !letter && (take("*") || take("×"));
            const auto number = letter || sign ? takeNumber() : std::nullopt;
            if (!number && !sign) {
                m_rest = end;
                return times;
            }
            if (!number || *number < 1)
                refuse(start, message("A repeat needs a number of at least 1, as in “out*4”."));
            times = std::min(times * std::min(static_cast<std::size_t>(*number), tooMany), tooMany);
        }
    }

    /// The number of a parameter, after its keyword if it has one.
    std::optional<std::int64_t> takeParameter(const Parameter& parameter)
    {
        const std::string_view before = m_rest;
        skipSpaces();
        if (detail::spells(m_rest.substr(0, parameter.keyword.size()), parameter.keyword)) {
            m_rest.remove_prefix(parameter.keyword.size());
            if (const auto number = takeNumber())
                return number;
        }
        m_rest = before;
        return {};
    }

    Step readMove()
    {
        const std::string_view start = m_rest;
        const detail::MoveRow* row = detail::takeMoveName(m_rest);
        if (!row)
            refuseWord();
        if (row->checkList)
            return readList(start, row->name);
        // A number after a move that takes none is read too, so that the move can say so.
        Move::Numbers numbers{row->parameters.empty() ? takeNumber() : std::nullopt};
        for (std::size_t i = 0; i < row->parameters.size(); ++i)
            numbers.at(i) = takeParameter(row->parameters[i]);
        if (row->kind == MoveKind::reverse && !numbers.front())
            checkReverseStandsAlone(start);
        return checked(start, [&] { return Move::withNumbers(row->name, numbers); });
    }

    Step readList(std::string_view start, std::string_view name)
    {
        return checked(start, [&] { return Move::withList(name, detail::takeOrder(m_rest)); });
    }

    /// Returns the move that `make` gives, or refuses it as the text from `start` on.
    template <class Make>
    Step checked(std::string_view start, const Make& make)
    {
        try {
            const Move move = make();
            checkSuits(move);
            return {move};
        } catch (const InputError& error) {
            refuse(start, error.reason());
        }
    }

    /// Magicians say "reverse out-faro" for the move that undoes an out-faro.
    void checkReverseStandsAlone(std::string_view start)
    {
        const std::string_view end = m_rest;
        skipSpaces();
        std::string_view next = m_rest;
        const detail::MoveRow* row = detail::takeMoveName(next);
        const std::string letter = takeWord();
        m_rest = end;
        const std::string_view name = row ? row->name : letter;
        if (name != "out" && name != "in" && name != "o" && name != "i")
            return;
        if (!m_unseparated) {
            refuse(start, message("“reverse %1” reads two ways. Write “anti-%1” to undo an "
                                  "%1-shuffle, or “reverse, %1” for two moves.",
                                  name.starts_with('o') ? "out" : "in"));
        }
        m_unseparated->push_back(detail::upTo(m_text, end).size());
    }

    [[noreturn]] void refuseWord()
    {
        const std::string_view start = m_rest;
        if (detail::isLetter(start.front()))
            refuse(start, detail::whyNotAMove(start));
        if (const auto number = takeNumber())
            refuse(start, message("%1 belongs to no move. To repeat one, write “out*%1”.",
                                  std::to_string(*number)));
        detail::takeCharacter(m_rest);
        refuse(start, message("%1 is not part of a routine. Try “out*4, cut 9”.",
                              quote(detail::upTo(start, m_rest))));
    }

    std::string_view m_text;
    std::string_view m_rest;
    std::optional<DeckSize> m_size;
    std::vector<std::size_t>* m_unseparated;
};

} // namespace

Routine parseRoutine(std::string_view text)
{
    return parseRoutineFor({}, text);
}

std::string withReversesSeparated(std::string_view text)
{
    std::vector<std::size_t> ends;
    RoutineReader(text, {}, &ends).readAll();
    std::string separated;
    std::size_t copied = 0;
    for (const std::size_t end : ends) {
        separated.append(text.substr(copied, end - copied)) += ',';
        copied = end;
    }
    return separated.append(text.substr(copied));
}

Routine parseRoutineFor(std::optional<DeckSize> size, std::string_view text)
{
    Routine routine;
    routine.m_contents =
        std::make_shared<const Routine::Contents>(RoutineReader(text, size).readAll());
    const bool isBareMove = routine.moves().size() == 1 && routine.moves().front().list().empty()
                            && text.find('#') == detail::npos;
    return isBareMove ? Routine({routine.moves().front()}) : routine;
}

} // namespace faro
