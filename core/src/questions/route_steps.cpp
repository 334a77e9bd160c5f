#include "questions/route_steps.h"

#include <faro/message.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <utility>

namespace faro::detail {

namespace {

constexpr unsigned longestRun = 8;

/// A run of one of these counts as a single step.
bool isFaro(const Move& kind)
{
    return kind.isPerfect() && kind.parameters().empty();
}

/// Calls `visit` with the move for each choice of its numbers from `index` on that suits the deck.
void forEachNumbering(const Move& kind, Position size, Move::Numbers numbers, std::size_t index,
                      const std::function<void(const Move&)>& visit)
{
    if (index < kind.parameters().size()) {
        // A number that is left out comes first, so that the shorter spelling is kept.
        for (std::int64_t number = kind.parameters()[index].ifAbsent ? 0 : 1;
             std::cmp_less_equal(number, size); ++number) {
            numbers.at(index) = number == 0 ? std::nullopt : std::optional(number);
            forEachNumbering(kind, size, numbers, index + 1, visit);
        }
        return;
    }
    if (const Move move = Move::withNumbers(kind.name(), numbers); move.suits(size))
        visit(move);
}

} // namespace

std::optional<std::vector<RouteStep>> routeSteps(std::span<const Move> kinds, Position size,
                                                 std::size_t bytes, const std::stop_token& stop)
{
    double candidates = 0;
    for (const Move& kind : kinds) {
        if (kind.isRandom())
            throw InputError(message("“%1” is random, so no route can count on it.", kind.name()));
        candidates += isFaro(kind) ? longestRun : std::pow(size, kind.parameters().size());
    }
    if (candidates * static_cast<double>(bytesOfSteps(1, size)) > static_cast<double>(bytes))
        return {};

    std::vector<RouteStep> steps;
    const auto isBefore = [&steps](std::size_t a, std::size_t b) {
        return std::ranges::lexicographical_compare(steps[a].sources.sources(),
                                                    steps[b].sources.sources());
    };
    std::set<std::size_t, decltype(isBefore)> seen(isBefore);
    const auto add = [&](const Move& move, unsigned repeats, const Permutation& sources) {
        throwIfCancelled(stop);
        steps.push_back({move, repeats, sources, sources.inverse()});
        if (std::ranges::is_sorted(sources.sources()) || !seen.insert(steps.size() - 1).second)
            steps.pop_back();
    };
    for (const Move& kind : kinds) {
        if (isFaro(kind))
            add(kind, 1, kind.permutation(size));
    }
    for (const Move& kind : kinds)
        forEachNumbering(kind, size, {}, 0,
                         [&](const Move& move) { add(move, 1, move.permutation(size)); });
    for (unsigned repeats = 2; repeats <= longestRun; ++repeats) {
        for (const Move& kind : kinds) {
            if (isFaro(kind))
                add(kind, repeats, kind.permutation(size).power(repeats));
        }
    }
    return steps;
}

} // namespace faro::detail
