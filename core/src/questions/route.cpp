#include "questions/route_side.h"

#include <faro/cancel.h>
#include <faro/route.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <limits>

namespace faro {

namespace {

using detail::Hash;
using detail::Hasher;
using detail::Node;
using detail::NodeIndex;
using detail::RouteStep;
using detail::Side;

bool grants(const Permutation& whole, const RouteRequest& request)
{
    std::vector<Position> kinds(request.size, request.size);
    for (const Wish& wish : request.wishes)
        kinds[wish.from] = wish.kind;
    return std::ranges::all_of(
        request.wishes, [&](const Wish& wish) { return kinds[whole[wish.to]] == wish.kind; });
}

/// The ways to lay out the wishes' cards, which no step can add more nodes than.
double arrangementsOf(const RouteRequest& request)
{
    std::vector<unsigned> ofKind(request.size);
    double ways = 1;
    for (Position placed = 0; const Wish& wish : request.wishes)
        ways *= static_cast<double>(request.size - placed++) / ++ofKind[wish.kind];
    return ways + 1;
}

/// The start's side takes one more step than it stores, and looks for each result on the goal's.
class RouteSearch {
public:
    RouteSearch(const RouteRequest& request, std::span<const RouteStep> steps)
        : m_request(request), m_steps(steps), m_hasher(request),
          m_start(request, steps, m_hasher, false), m_goal(request, steps, m_hasher, true)
    {
    }

    const std::optional<std::vector<Move>>& best() const { return m_best; }

    /// Looks at the routes of one step more than it has.
    RouteResult::Limit deepen(unsigned steps, const std::function<void(double)>& report)
    {
        Side& growing = steps % 2 == 0 ? m_goal : m_start;
        const Side& other = steps % 2 == 0 ? m_start : m_goal;
        const double room =
            static_cast<double>(growing.nodes().size())
            + std::min(static_cast<double>(growing.stepsToTry()), arrangementsOf(m_request));
        // The old nodes are copied as they grow, and the other side keeps its own.
        const auto held = static_cast<double>(detail::bytesOfSteps(m_steps.size(), m_request.size)
                                              + growing.nodes().size_bytes());
        if (held + (room + m_rooms[1 - steps % 2]) * NodeIndex::bytesPerNode
            > static_cast<double>(m_request.bytes))
            return RouteResult::Limit::memory;
        constexpr double lookUpCost = 40; // In cards followed through a step.
        const double tried = steps % 2 == 0 ? static_cast<double>(other.stepsToTry())
                                            : room * static_cast<double>(m_steps.size());
        if (tried * (static_cast<double>(m_request.wishes.size()) + lookUpCost)
            > limits::routeCardMoves)
            return RouteResult::Limit::work;

        const double growth = steps % 2 == 0 ? 0.5 : 0;
        if (steps > 1) {
            m_rooms[steps % 2] = room;
            growing.grow(static_cast<std::size_t>(room),
                         [&](double part) { report(part * growth); });
        }
        meet([&](double part) { report(std::lerp(growth, 1.0, part)); });
        return RouteResult::Limit::none;
    }

private:
    /// A route that is new at this depth uses every step of it, and so passes through the frontier.
    void meet(const std::function<void(double)>& report)
    {
        const std::span<const Node> nodes = m_start.nodes();
        std::vector<Hash> hashes;
        for (std::uint32_t node = m_start.frontier(); node < nodes.size(); ++node) {
            report(static_cast<double>(node) / static_cast<double>(nodes.size()));
            if (nodes[node].moves + 1U >= m_fewest)
                continue;
            m_start.hashNeighbours(node, hashes, m_goal);
            for (std::uint32_t step = 0; step < hashes.size(); ++step) {
                const auto met = m_goal.nodeWith(hashes[step]);
                if (met
                    && std::size_t{nodes[node].moves} + m_steps[step].repeats
                               + m_goal.nodes()[*met].moves
                           < m_fewest)
                    consider(node, step, *met);
            }
        }
    }

    /// Equal hashes are no proof, so the route is made in full.
    void consider(std::uint32_t node, std::uint32_t step, std::uint32_t met)
    {
        std::vector<std::uint32_t> path = m_start.pathTo(node);
        path.push_back(step);
        std::ranges::reverse_copy(m_goal.pathTo(met), std::back_inserter(path));
        std::vector<Move> moves;
        Permutation whole = Permutation::identity(m_request.size);
        for (const std::uint32_t index : path) {
            moves.insert(moves.end(), m_steps[index].repeats, m_steps[index].move);
            whole = whole.then(m_steps[index].sources);
        }
        if (grants(whole, m_request)) {
            m_fewest = moves.size();
            m_best = std::move(moves);
        }
    }

    const RouteRequest& m_request;
    std::span<const RouteStep> m_steps;
    Hasher m_hasher;
    Side m_start;
    Side m_goal;
    std::array<double, 2> m_rooms{};
    std::optional<std::vector<Move>> m_best;
    std::size_t m_fewest = std::numeric_limits<std::size_t>::max();
};

void checkRequest(const RouteRequest& request)
{
    heldSize(request.size);
    if (request.steps > limits::routeSteps)
        throw InputError(message("Too many steps: the limit is %1.", limits::routeSteps));
    std::vector<bool> left(request.size);
    std::vector<bool> taken(request.size);
    for (const Wish& wish : request.wishes) {
        if (std::max({wish.from, wish.to, wish.kind}) >= request.size)
            throw InputError(message("A deck of %1 has no position %2.", request.size,
                                     DeckSize{std::max({wish.from, wish.to, wish.kind})} + 1));
        if (left[wish.from] || taken[wish.to])
            throw InputError(message("A card or a position is named twice."));
        left[wish.from] = true;
        taken[wish.to] = true;
    }
}

} // namespace

Message RouteResult::depth() const
{
    if (limit == Limit::memory)
        return message("Steps searched: %1. One more would pass the limit of memory.", steps);
    if (limit == Limit::work)
        return message("Steps searched: %1. One more would take too long.", steps);
    return message("Steps searched: %1.", steps);
}

RouteResult findRoute(const RouteRequest& request, const std::stop_token& stop,
                      const RouteProgress& progress)
{
    constexpr unsigned alwaysSearched = 4;
    checkRequest(request);
    if (grants(Permutation::identity(request.size), request))
        return {std::vector<Move>()};
    const auto steps = detail::routeSteps(request.moves, request.size, request.bytes / 4 * 3, stop);
    if (!steps)
        return {.limit = RouteResult::Limit::memory};

    RouteSearch search(request, *steps);
    RouteResult result;
    // A route of more steps has more moves than this many steps have, at the least.
    const auto isSettled = [&] {
        return result.moves
               && (result.steps >= alwaysSearched || result.moves->size() <= result.steps + 1);
    };
    while (result.steps < request.steps && result.limit == RouteResult::Limit::none
           && !isSettled()) {
        result.limit = search.deepen(result.steps + 1, [&](double part) {
            throwIfCancelled(stop);
            if (progress)
                progress(result.steps + 1, part);
        });
        result.steps += result.limit == RouteResult::Limit::none ? 1 : 0;
        result.moves = search.best();
    }
    return result;
}

} // namespace faro
