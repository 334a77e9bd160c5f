#include "moves/move_table.h"
#include "text/text.h"

#include <faro/routine.h>

#include <algorithm>
#include <charconv>

namespace faro {
namespace {

using detail::quote;
using Moves = std::vector<Move>;

constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";

bool isMoveName(std::string_view word)
{
    return std::ranges::count(detail::moveTable(), word, &detail::MoveRow::name) > 0;
}

bool isShuffleWord(std::string_view word)
{
    return !word.empty() && word.find_first_not_of("io") == std::string_view::npos;
}

/// `following` is the next word, in case a hyphen was left out.
std::optional<std::string_view> likelyMove(const std::string& word, const std::string& following)
{
    if (word == "faro" || word == "perfect" || word == "shuffle")
        return "out";
    const std::string hyphenated = word + '-' + following;
    std::optional<std::string_view> best;
    std::size_t least = word.size() < 5 ? 2 : 3;
    for (const detail::MoveRow& row : detail::moveTable()) {
        if (row.name == hyphenated)
            return row.name;
        const bool shares =
            word.size() >= 3
            && (row.name.starts_with(word) || word.starts_with(std::string(row.name) + '-'));
        if (const std::size_t edits = shares ? 1 : detail::editDistance(word, row.name);
            edits < least) {
            least = edits;
            best = row.name;
        }
    }
    return best;
}

/// Reads by recursive descent. `m_rest` is what is left of the text.
class RoutineReader {
public:
    RoutineReader(std::string_view text, std::optional<DeckSize> size)
        : m_text(text), m_rest(text), m_size(size)
    {
    }

    Moves readAll()
    {
        Moves moves = readGroup(0);
        if (!m_rest.empty())
            refuse(m_rest, message("%1 closes no bracket.", quote(m_rest.substr(0, 1))));
        return moves;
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

    /// Letters, with single hyphens between them. The x of "outx4" is left for the repeat.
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
        const std::string_view stem = std::string_view(word).substr(0, length - 1);
        if (word.ends_with('x') && (isMoveName(stem) || isShuffleWord(stem)))
            word.pop_back();
        m_rest.remove_prefix(word.size());
        return word;
    }

    std::optional<std::int64_t> takeNumber()
    {
        skipSpaces();
        const std::string_view start = m_rest;
        const bool negative = take("-") || take("−");
        if (!negative)
            take("+");
        if (!startsWithAny("0123456789")) {
            m_rest = start;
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

    Moves readGroup(std::size_t depth)
    {
        Moves moves;
        for (skipSeparators(); !m_rest.empty() && !startsWithAny(closers); skipSeparators()) {
            const std::string_view start = m_rest;
            const Moves item = startsWithAny(openers) ? readBrackets(depth + 1) : readWord();
            const std::size_t times = readRepeats();
            if (moves.size() + item.size() * times > limits::routineMoves)
                refuse(start, message("Too many moves: the limit is %1.", limits::routineMoves));
            for (std::size_t i = 0; i < times; ++i)
                moves.insert(moves.end(), item.begin(), item.end());
        }
        return moves;
    }

    Moves readBrackets(std::size_t depth)
    {
        const std::string_view start = m_rest;
        if (depth > limits::bracketDepth)
            refuse(start,
                   message("Too many brackets: the limit is %1 deep.", limits::bracketDepth));
        const std::string_view closer = closers.substr(openers.find(start.front()), 1);
        m_rest.remove_prefix(1);
        Moves moves = readGroup(depth);
        if (!take(closer))
            refuse(start, message("This bracket is never closed. Add %1.", quote(closer)));
        if (moves.empty())
            refuse(start, message("These brackets hold no move."));
        return moves;
    }

    /// One more than the limit stands for any larger number.
    std::size_t readRepeats()
    {
        constexpr std::size_t tooMany = limits::routineMoves + 1;
        std::size_t times = 1;
        for (skipSpaces();; skipSpaces()) {
            const std::string_view start = m_rest;
            const bool letter = take("x") || take("X");
            if (!letter && !take("*") && !take("×"))
                return times;
            const auto number = takeNumber();
            if (!number && letter) {
                m_rest = start;
                return times;
            }
            if (!number || *number < 1)
                refuse(start, message("A repeat needs a number of at least 1, as in “out*4”."));
            times = std::min(times * std::min(static_cast<std::size_t>(*number), tooMany), tooMany);
        }
    }

    Moves readWord()
    {
        const std::string_view start = m_rest;
        const std::string word = takeWord();
        if (isShuffleWord(word)) {
            Moves moves;
            for (const char letter : std::string_view(word).substr(0, limits::routineMoves + 1))
                moves.emplace_back(letter == 'i' ? "in" : "out");
            return moves;
        }
        if (!isMoveName(word))
            refuseWord(start, word);
        const auto number = takeNumber();
        try {
            const Move move(word, number);
            move.check(m_size.value_or(UINT64_MAX));
            return {move};
        } catch (const InputError& error) {
            refuse(start, error.reason());
        }
    }

    [[noreturn]] void refuseWord(std::string_view start, const std::string& word)
    {
        if (word.empty()) {
            if (const auto number = takeNumber())
                refuse(start, message("%1 belongs to no move. To repeat one, write “out*%1”.",
                                      std::to_string(*number)));
            detail::takeCharacter(m_rest);
            refuse(start, message("%1 is not part of a routine. Try “out*4, cut 9”.",
                                  quote(detail::upTo(start, m_rest))));
        }
        skipSpaces();
        const std::string typed = quote(start.substr(0, word.size()));
        if (const auto likely = likelyMove(word.substr(0, 40), takeWord()))
            refuse(start, message("%1 is not a move. Did you mean “%2”?", typed, *likely));
        std::string names;
        for (const detail::MoveRow& row : detail::moveTable())
            (names += names.empty() ? "" : ", ") += row.name;
        refuse(start, message("%1 is not a move. The moves are %2.", typed, names));
    }

    std::string_view m_text;
    std::string_view m_rest;
    std::optional<DeckSize> m_size;
};

} // namespace

Routine parseRoutine(std::string_view text)
{
    return parseRoutineFor({}, text);
}

Routine parseRoutineFor(std::optional<DeckSize> size, std::string_view text)
{
    Routine routine(RoutineReader(text, size).readAll());
    if (routine.moves().size() > 1 || text.find('#') != std::string_view::npos)
        routine.m_text = detail::trimmed(text);
    return routine;
}

} // namespace faro
