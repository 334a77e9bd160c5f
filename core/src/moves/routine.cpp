#include <faro/deck.h>
#include <faro/message.h>
#include <faro/routine.h>
#include <faro/routine_edits.h>

#include <algorithm>
#include <numeric>

namespace faro {

namespace {

/// A step for each run of equal moves.
std::vector<Step> stepsOf(std::span<const Move> moves)
{
    std::vector<Step> steps;
    for (auto first = moves.begin(); first != moves.end();) {
        const auto end =
            std::find_if(first, moves.end(), [&](const Move& move) { return move != *first; });
        const auto repeats = static_cast<std::size_t>(end - first);
        steps.push_back({*first,
                         {},
                         repeats,
                         {steps.empty() ? "" : ", ", "", toString(*first),
                          repeats > 1 ? '*' + std::to_string(repeats) : ""}});
        first = end;
    }
    return steps;
}

void checkLength(std::size_t moves)
{
    if (moves == 0)
        throw InputError(message("A routine needs a move, such as “out”."));
    if (moves > limits::routineMoves)
        throw InputError(message("Too many moves: the limit is %1.", limits::routineMoves));
}

} // namespace

Routine::Contents::Contents(std::vector<Step> given) : steps(std::move(given))
{
    for (const Step& step : steps) {
        std::ranges::copy(step.moves(), std::back_inserter(moves));
        text += step.typed.before + step.text() + step.typed.after;
        stepEnds.push_back(moves.size());
    }
    checkLength(moves.size());
    isRandom = std::ranges::any_of(moves, &Move::isRandom);
}

Routine::Routine()
{
    static const Routine out({Move("out")});
    m_contents = out.m_contents;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is released.
Routine::Routine(std::vector<Move> moves)
    : m_contents(std::make_shared<const Contents>(stepsOf(moves)))
{
}

Routine Routine::then(const Routine& next) const
{
    checkLength(moves().size() + next.moves().size());
    if (text() != toString(*this) || next.text() != toString(next))
        return withStepsInserted(*this, steps().size(), next);
    std::vector<Move> both = m_contents->moves;
    std::ranges::copy(next.moves(), std::back_inserter(both));
    return Routine(std::move(both));
}

std::size_t Routine::movesBefore(std::size_t step) const
{
    return step == 0 ? 0 : m_contents->stepEnds.at(step - 1);
}

std::size_t Routine::stepOf(std::size_t move) const
{
    const auto& ends = m_contents->stepEnds;
    return static_cast<std::size_t>(std::ranges::upper_bound(ends, move) - ends.begin());
}

std::optional<std::uint64_t> Routine::modulus(DeckSize size) const
{
    return moves().size() == 1 ? moves().front().modulus(size) : std::nullopt;
}

std::optional<std::pair<DeckSize, DeckSize>> Routine::unevenHalves(DeckSize size) const
{
    const auto perfect = std::ranges::find_if(
        moves(), [](const Move& move) { return move.isPerfect() && !move.number(); });
    if (size % 2 == 0 || perfect == moves().end())
        return {};
    const DeckSize top = size / 2 + perfect->cut(1); // Whether the odd card goes with the top.
    return std::pair(top, size - top);
}

void Routine::check(DeckSize size, const Count& rounds, std::uint64_t mostCardMoves) const
{
    heldSize(size);
    for (const Move& move : moves())
        move.check(size);
    if (rounds * toCount(size) * length() <= toCount(mostCardMoves))
        return;
    const std::string times = rounds == 1 ? "" : " × " + rounds.get_str();
    throw InputError(message("Too much work: %1 card(s) × %2 moves%3 is past the limit of %4.",
                             size, moves().size(), times, mostCardMoves));
}

void Routine::checkFixed() const
{
    if (const auto random = std::ranges::find_if(moves(), &Move::isRandom);
        random != moves().end()) {
        throw InputError(message("“%1” is random: no two rounds are alike, so there are no cycles "
                                 "to count or run backwards.",
                                 random->name()));
    }
}

void Routine::checkCountable(DeckSize size) const
{
    checkFixed();
    countedSize(size);
    if (isOnePerfectShuffle())
        moves().front().check(size);
    else
        check(size);
}

Permutation Routine::permutation(DeckSize size, const std::stop_token& stop) const
{
    checkFixed();
    check(size);
    std::vector<Card> deck(size);
    std::vector<Card> next(size);
    std::iota(deck.begin(), deck.end(), Card{0});
    for (const Move& move : moves()) {
        throwIfCancelled(stop);
        move.apply(deck, next);
        deck.swap(next);
    }
    return Permutation(std::move(deck));
}

std::string toString(const Routine& routine)
{
    std::string text;
    for (const Step& step : stepsOf(routine.moves()))
        text += step.typed.before + step.text();
    return text;
}

} // namespace faro
