#include "questions/slip_search.h"

#include <faro/cycle_count.h>
#include <faro/message.h>
#include <faro/slip.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>

namespace faro {
namespace {

using Explanations = std::vector<Explanation>;

constexpr std::size_t mostListed = 10;
constexpr unsigned mostMovesTried = 104;

/// Returns the position that leaves the fewest explanations standing on average, once its card is
/// known. It is empty if they all end alike.
std::optional<Position> tellingPosition(const Deck& deck, const Explanations& explanations)
{
    std::vector<Deck> ends;
    for (const Explanation& explanation : explanations)
        ends.push_back(orderAfter(deck, explanation.routine));
    std::optional<Position> best;
    std::size_t fewestPairs = ends.size() * ends.size();
    for (Position position = 0; position < deck.size(); ++position) {
        std::map<std::string, std::size_t> alike;
        std::size_t pairs = 0;
        for (const Deck& end : ends)
            pairs += 2 * alike[end.label(position)]++ + 1;
        if (pairs < fewestPairs) {
            fewestPairs = pairs;
            best = position;
        }
    }
    return best;
}

Diagnosis concluded(Diagnosis diagnosis, Explanations found)
{
    diagnosis.telling = tellingPosition(diagnosis.deck, found);
    diagnosis.hasMore = found.size() > mostListed;
    if (diagnosis.hasMore)
        found.erase(found.begin() + mostListed, found.end());
    diagnosis.explanations = std::move(found);
    return diagnosis;
}

/// Lists the numbers of moves to try, the likeliest first. A slip may come anywhere in one cycle,
/// and up to another cycle may follow it. All but the first share a tenth of the limit of work.
std::vector<std::size_t> lengthsToTry(const Deck& deck, const Routine& routine,
                                      const MovesMade& made, std::size_t cycle)
{
    const std::size_t longest =
        std::min<std::size_t>(made.repeats ? 2 * cycle : routine.length(), mostMovesTried);
    std::vector<std::size_t> candidates{routine.length(), cycle};
    for (std::size_t moves = 1; moves <= longest; ++moves)
        candidates.push_back(moves);

    std::vector<std::size_t> lengths;
    if (made.likely > 0)
        lengths.push_back(made.likely);
    std::uint64_t room = limits::cardMoves / 10;
    for (const std::size_t moves : candidates) {
        const std::uint64_t work = lengths.empty() ? 0 : detail::searchWork(deck, moves);
        if (moves <= longest && work <= room && std::ranges::count(lengths, moves) == 0) {
            lengths.push_back(moves);
            room -= work;
        }
    }
    return lengths;
}

/// Counts to the likely number, or else to the end of the round. A single shuffle has no end but
/// its cycle's, which is taken for the aim only when it is near.
std::size_t movesLeftAfter(std::size_t moves, const Routine& routine, std::size_t likely,
                           std::size_t cycle)
{
    constexpr std::size_t few = 3;
    if (moves <= likely)
        return likely - moves;
    const std::size_t end = routine.length() > 1 ? routine.length() : cycle;
    const std::size_t left = (end - moves % end) % end;
    return routine.length() > 1 || left <= few ? left : 0;
}

void addNew(Explanations& found, const Explanations& more)
{
    for (const Explanation& explanation : more) {
        if (std::ranges::count(found, explanation.routine, &Explanation::routine) == 0)
            found.push_back(explanation);
    }
}

/// Returns the first number of moves after which the whole order could be mended by hand.
std::optional<std::size_t> lengthNearTo(const Diagnosis& asked,
                                        std::span<const std::size_t> lengths)
{
    const Deck held = orderWith(asked.saw, asked.deck);
    for (const std::size_t moves : lengths) {
        if (repairByHand(held, orderAfter(asked.deck, firstMovesOf(asked.routine, toCount(moves)))))
            return moves;
    }
    return {};
}

} // namespace

Diagnosis diagnose(const Deck& deck, const Routine& routine, const Target& saw,
                   const std::stop_token& stop)
{
    return concluded({deck, routine, saw, routine.length()},
                     detail::explain(deck, routine, saw, 2, stop));
}

Diagnosis diagnoseAnyLength(const Deck& deck, const Routine& routine, const MovesMade& made,
                            const Target& saw, const std::stop_token& stop)
{
    const auto explain = [&](std::size_t moves, std::size_t mostSlips) {
        return detail::explain(deck, firstMovesOf(routine, toCount(moves)), saw, mostSlips, stop);
    };
    Diagnosis asked{deck, routine, saw, made.likely};
    const Explanations likely = made.likely > 0 ? explain(made.likely, 1) : Explanations();
    if (!likely.empty() && likely.front().slips.empty())
        return concluded(asked, likely);

    // Any cycle that is longer than a routine can be is as good as endless.
    const auto cycle = static_cast<std::size_t>(
        toWord(std::min(Count(cycleCount(deck.size(), routine, stop) * routine.length()),
                        toCount(limits::routineMoves + 1))));
    const std::vector<std::size_t> lengths = lengthsToTry(deck, routine, made, cycle);
    Explanations found;
    for (std::size_t slips = 0; slips <= 2 && found.empty(); ++slips) {
        // A whole cycle more or less leaves no trace, and so makes no new explanation.
        std::set<std::size_t> explained;
        for (const std::size_t moves : lengths) {
            if (found.size() >= detail::mostFound || explained.contains(moves % cycle))
                continue;
            Explanations more = explain(moves, slips);
            if (more.empty())
                continue;
            if (slips == 0)
                more.front().movesLeft = movesLeftAfter(moves, routine, made.likely, cycle);
            explained.insert(moves % cycle);
            addNew(found, more);
        }
    }
    addNew(found, likely);
    if (found.empty() && isWholeOrder(saw, deck))
        asked.likelyMoves = lengthNearTo(asked, lengths).value_or(made.likely);
    return concluded(asked, std::move(found));
}

Routine firstMovesOf(const Routine& routine, const Count& moves)
{
    if (moves > toCount(limits::routineMoves))
        throw InputError(message("Too many moves: the limit is %1.", limits::routineMoves));
    std::vector<Move> made;
    while (toCount(made.size()) < moves)
        made.push_back(routine.moves()[made.size() % routine.moves().size()]);
    return Routine(std::move(made));
}

Deck orderAfter(const Deck& deck, const Routine& routine)
{
    return deck.rearranged(routine.permutation(deck.size()).sources());
}

} // namespace faro
