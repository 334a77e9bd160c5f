#pragma once

#include <faro/routine.h>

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

/// Up to eight fixed moves that suit a deck of `size`.
inline Routine anyFixedRoutine(Position size)
{
    std::vector<Move> fixed = Move::all();
    std::erase_if(fixed, [](const Move& move) { return move.isRandom(); });
    std::vector<Move> moves;
    for (int left = anyFrom(1, 8); left > 0; --left) {
        Move move = fixed[anyFrom<std::size_t>(0, fixed.size() - 1)];
        const std::int64_t least = move.name() == "cut"
                                       ? -std::int64_t{size}
                                       : std::int64_t{move.name() == "deal" ? 1 : 0};
        if (move.numberTitle() && (move.number() || anyFrom(0, 1) == 1))
            move = Move(move.name(), anyFrom<std::int64_t>(least, size));
        moves.push_back(move);
    }
    return Routine(moves);
}

} // namespace faro::test
