#pragma once

#include <faro/routine.h>

#include <algorithm>
#include <rapidcheck.h>

// Generators for RapidCheck's properties. Test::initMain fixes their seed.
namespace faro::test {

template <class Number>
Number anyFrom(Number least, Number most)
{
    return *rc::gen::resize(100, rc::gen::inRange<Number>(least, most + 1));
}

template <class List>
auto anyOf(const List& list)
{
    return list[anyFrom<std::size_t>(0, list.size() - 1)];
}

/// A fixed move, with numbers that suit a deck of `size`.
inline Move anyFixedMove(Position size)
{
    for (;;) {
        const Move kind = anyOf(Move::catalogue());
        Move::Numbers numbers;
        std::ranges::transform(
            kind.parameters(), numbers.begin(), [size](const Parameter& parameter) {
                const std::int64_t least =
                    parameter.range == Parameter::Range::eitherEnd ? -std::int64_t{size} : 0;
                return parameter.ifAbsent && anyFrom(0, 1) == 0
                           ? std::nullopt
                           : std::optional(anyFrom<std::int64_t>(least, size));
            });
        try {
            const Move move = Move::withNumbers(kind.name(), numbers);
            move.check(size);
            if (!move.isRandom())
                return move;
        } catch (const InputError&) {
            continue;
        }
    }
}

/// Up to eight of them, some undone and some on a part of the deck.
inline Routine anyFixedRoutine(Position size)
{
    std::vector<Move> moves;
    for (int left = anyFrom(1, 8); left > 0; --left) {
        const auto top = anyFrom<Position>(2, size);
        const Move move = anyFrom(0, 4) == 0 ? anyFixedMove(top).onTop(top) : anyFixedMove(size);
        moves.push_back(anyFrom(0, 4) == 0 ? move.inverse() : move);
    }
    return Routine(moves);
}

} // namespace faro::test
