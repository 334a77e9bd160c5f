#include "questions/route_side.h"

#include <faro/message.h>
#include <faro/route.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

namespace faro {

namespace {

using detail::Hash;
using detail::Hasher;
using detail::Node;
using detail::NodeIndex;
using detail::Places;
using detail::RouteStep;
using detail::Side;

Places placesOf(const RouteRequest& request, Position Constraint::* end)
{
    Places places(request.constraints.size());
    std::ranges::transform(request.constraints, places.begin(), end);
    return places;
}

std::vector<Places> endsOf(const RouteRequest& request)
{
    std::vector<Places> ends{placesOf(request, &Constraint::to)};
    ends.insert(ends.end(), request.otherEnds.begin(), request.otherEnds.end());
    return ends;
}

/// Whether, for one of the ends, the places of each kind of constraint get cards with the labels
/// that were asked for.
bool grants(const Permutation& whole, const RouteRequest& request)
{
    return std::ranges::any_of(endsOf(request), [&](const Places& end) {
        std::vector<std::pair<Position, Position>> wanted;
        std::vector<std::pair<Position, Position>> given;
        for (auto to = end.begin(); const Constraint& constraint : request.constraints) {
            wanted.emplace_back(constraint.kind, request.labels[constraint.from]);
            given.emplace_back(constraint.kind, request.labels[whole[*to++]]);
        }
        std::ranges::sort(wanted);
        std::ranges::sort(given);
        return wanted == given;
    });
}

/// Every choice of cards that could grant the constraints, where more cards share a label than are
/// asked for. Empty if there are too many choices to list.
std::vector<Places> startingChoices(const RouteRequest& request)
{
    const std::size_t most = std::max<std::size_t>(
        1, std::min<std::size_t>(20'000, 2'000'000 / request.constraints.size()));
    std::vector<Places> holders(request.size);
    std::vector<std::vector<std::size_t>> askers(request.size);
    for (Position position = 0; position < request.size; ++position)
        holders[request.labels[position]].push_back(position);
    for (std::size_t constraint = 0; constraint < request.constraints.size(); ++constraint)
        askers[request.labels[request.constraints[constraint].from]].push_back(constraint);

    std::vector<Places> choices{placesOf(request, &Constraint::from)};
    for (Position label = 0; label < request.size; ++label) {
        if (askers[label].empty() || askers[label].size() == holders[label].size())
            continue;
        std::vector<char> isChosen(holders[label].size());
        std::fill_n(isChosen.begin(), askers[label].size(), 1);
        std::vector<Places> more;
        do {
            for (Places places : choices) {
                auto constraint = askers[label].begin();
                for (std::size_t holder = 0; holder < isChosen.size(); ++holder) {
                    if (isChosen[holder] != 0)
                        places[*constraint++] = holders[label][holder];
                }
                more.push_back(std::move(places));
            }
            if (more.size() > most)
                return {};
        } while (std::ranges::prev_permutation(isChosen).found);
        choices = std::move(more);
    }
    return choices;
}

/// The ways to lay out the constraints' cards, which no step can add more nodes than.
double arrangementsOf(const RouteRequest& request)
{
    std::vector<unsigned> ofKind(request.size);
    double ways = 1;
    for (Position placed = 0; const Constraint& constraint : request.constraints)
        ways *= static_cast<double>(request.size - placed++) / ++ofKind[constraint.kind];
    return ways + 1;
}

/// The start's side takes one more step than it stores, and looks for each result on the goal's.
/// Where the cards could be chosen in too many ways to list, the goal's side does all the work: it
/// takes that last step itself, and looks at the labels that its places then start with.
class RouteSearch {
public:
    RouteSearch(const RouteRequest& request, std::span<const RouteStep> steps)
        : m_request(request), m_steps(steps), m_hasher(request),
          m_start(startingChoices(request), steps, m_hasher, false),
          m_goal(endsOf(request), steps, m_hasher, true)
    {
    }

    const std::optional<std::vector<Move>>& best() const { return m_best; }

    /// Looks at the routes of one step more than it has, if that follows at most `mostWork` cards.
    RouteResult::Limit deepen(double mostWork, const std::function<void(double)>& report)
    {
        const bool growsGoal =
            isOneSided() || m_goalDepth + leadOf(m_goal) <= m_startDepth + leadOf(m_start);
        Side& growing = growsGoal ? m_goal : m_start;
        const Side& walking = isOneSided() ? m_goal : m_start;
        const double added = m_hasMet ? std::min(static_cast<double>(growing.stepsToTry()),
                                                 arrangementsOf(m_request))
                                      : 0;
        const double room = static_cast<double>(growing.nodes().size()) + added;
        // The old nodes are copied as they grow, and the other side keeps its own.
        const auto held = static_cast<double>(detail::bytesOfSteps(m_steps.size(), m_request.size)
                                              + growing.nodes().size_bytes());
        if (held + (room + (growsGoal ? m_startRoom : m_goalRoom)) * NodeIndex::bytesPerNode
            > static_cast<double>(m_request.bytes))
            return RouteResult::Limit::memory;
        constexpr double lookUpCost = 40; // In cards followed through a step.
        const double tried = &growing == &walking
                                 ? room * static_cast<double>(m_steps.size())
                                 : static_cast<double>(walking.stepsToTry() + growing.stepsToTry());
        if (tried * (static_cast<double>(m_request.constraints.size()) + lookUpCost) > mostWork)
            return RouteResult::Limit::work;

        const double growth = &growing == &walking ? 0 : 0.5;
        if (std::exchange(m_hasMet, true)) {
            (growsGoal ? m_goalRoom : m_startRoom) = room;
            ++(growsGoal ? m_goalDepth : m_startDepth);
            growing.grow(static_cast<std::size_t>(room),
                         [&](double part) { report(part * growth); });
        }
        if (isOneSided())
            meetLabels(report);
        else
            meet([&](double part) { report(std::lerp(growth, 1.0, part)); });
        return RouteResult::Limit::none;
    }

private:
    bool isOneSided() const { return m_start.nodes().empty(); }

    /// Many roots make a side as large as if it had taken steps already.
    unsigned leadOf(const Side& side) const
    {
        const double steps = std::max(2.0, static_cast<double>(m_steps.size()));
        return static_cast<unsigned>(
            std::lround(std::log(static_cast<double>(side.roots())) / std::log(steps)));
    }

    void meetLabels(const std::function<void(double)>& report)
    {
        const Hasher hasher = m_hasher.byLabel(m_request);
        const Hash wanted = hasher(placesOf(m_request, &Constraint::from), hasher.ofPlace);
        std::vector<std::vector<Hash>> numbers;
        for (const RouteStep& step : m_steps)
            numbers.push_back(hasher.placesAfter(step.sources));
        const std::span<const Node> nodes = m_goal.nodes();
        for (std::uint32_t node = m_goal.frontier(); node < nodes.size(); ++node) {
            report(static_cast<double>(node) / static_cast<double>(nodes.size()));
            if (nodes[node].moves + 1U >= m_fewest)
                continue;
            const Places places = m_goal.placesAt(node);
            for (std::uint32_t step = 0; step < m_steps.size(); ++step) {
                if (nodes[node].moves + m_steps[step].repeats < m_fewest
                    && hasher(places, numbers[step]) == wanted)
                    consider({}, step, node);
            }
        }
    }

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
                    consider(m_start.pathTo(node), step, *met);
            }
        }
    }

    /// Equal hashes are no proof, so the route is made in full.
    void consider(std::vector<std::uint32_t> path, std::uint32_t step, std::uint32_t met)
    {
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
    bool m_hasMet = false; ///< The first step is tried before either side grows.
    unsigned m_startDepth = 0;
    unsigned m_goalDepth = 0;
    double m_startRoom = 0; ///< The nodes for which each side has memory.
    double m_goalRoom = 0;
    std::optional<std::vector<Move>> m_best;
    std::size_t m_fewest = std::numeric_limits<std::size_t>::max();
};

void checkRequest(const RouteRequest& request)
{
    heldSize(request.size);
    if (request.steps > limits::routeSteps)
        throw InputError(message("Too many steps: the limit is %1.", limits::routeSteps));
    if (request.labels.size() != request.size || std::ranges::max(request.labels) >= request.size)
        throw InputError(
            message("Each of the %1 card(s) needs a label below that number.", request.size));
    std::vector<bool> left(request.size);
    std::vector<bool> taken(request.size);
    for (const Constraint& constraint : request.constraints) {
        if (std::max({constraint.from, constraint.to, constraint.kind}) >= request.size)
            throw InputError(
                message("A deck of %1 has no position %2.", request.size,
                        DeckSize{std::max({constraint.from, constraint.to, constraint.kind})} + 1));
        if (left[constraint.from] || taken[constraint.to])
            throw InputError(message("A card or a position is named twice."));
        left[constraint.from] = true;
        taken[constraint.to] = true;
    }
}

struct HelpSought {
    std::optional<HelpfulMove> found;
    std::vector<Move> tooSlow; ///< The moves whose search was cut short by the limit of work.
};

/// Every move is tried at one depth before any is tried deeper, so that a short route need not wait
/// for the long searches that fail.
HelpSought tryEachMove(const RouteRequest& request, std::vector<Move> candidates,
                       const std::stop_token& stop, const RouteProgress& progress)
{
    HelpSought sought;
    RouteRequest wider = request;
    for (wider.steps = 1; wider.steps <= request.steps; ++wider.steps) {
        std::vector<Move> withinLimits;
        for (double tried = 0; const Move& move : candidates) {
            wider.moves = request.moves;
            wider.moves.push_back(move);
            const RouteResult result = findRoute(wider, stop, [&](unsigned steps, double part) {
                if (progress && steps == wider.steps)
                    progress(steps, (tried + part) / static_cast<double>(candidates.size()));
            });
            if (result.moves)
                return {HelpfulMove{move, *result.moves}, {}};
            if (result.limit == RouteResult::Limit::none)
                withinLimits.push_back(move);
            else if (result.limit == RouteResult::Limit::work)
                sought.tooSlow.push_back(move);
            ++tried;
        }
        candidates = std::move(withinLimits);
    }
    return sought;
}

} // namespace

Message RouteResult::depth() const
{
    Message tried = message("Faro tried every route of up to %1 step(s).", steps);
    if (steps < 2)
        tried = steps == 0 ? message("Faro has tried no step.")
                           : message("Faro tried every single step.");
    if (limit == Limit::memory)
        return message("%1 A deeper search would need too much memory.", tried);
    return limit == Limit::work ? message("%1 A deeper search would take too long.", tried) : tried;
}

RouteResult findRoute(const RouteRequest& request, const std::stop_token& stop,
                      const RouteProgress& progress)
{
    constexpr unsigned alwaysSearched = 4;
    constexpr double slightWork = 1e8;
    checkRequest(request);
    if (grants(Permutation::identity(request.size), request))
        return {std::vector<Move>()};
    const auto steps = detail::routeSteps(request.moves, request.size, request.bytes / 4 * 3, stop);
    if (!steps)
        return {.limit = RouteResult::Limit::memory};

    RouteSearch search(request, *steps);
    RouteResult result;
    // A route of more steps has more moves than this many steps have, at the least.
    const auto isShortest = [&] {
        return result.moves && result.moves->size() <= result.steps + 1;
    };
    while (result.steps < request.steps && !isShortest()) {
        const bool isOptional = result.moves && result.steps >= alwaysSearched;
        const RouteResult::Limit limit =
            search.deepen(isOptional ? slightWork : request.cardMoves, [&](double part) {
                throwIfCancelled(stop);
                if (progress)
                    progress(result.steps + 1, part);
            });
        if (limit != RouteResult::Limit::none) {
            result.limit = isOptional ? RouteResult::Limit::none : limit;
            break;
        }
        ++result.steps;
        result.moves = search.best();
    }
    return result;
}

std::optional<HelpfulMove> findHelpfulMove(const RouteRequest& request, const std::stop_token& stop,
                                           const RouteProgress& progress)
{
    std::vector<Move> candidates = allRouteMoves();
    std::erase_if(candidates, [&request](const Move& move) {
        return std::ranges::count(request.moves, move.name(), &Move::name) > 0;
    });
    // A move with three numbers can take minutes at a depth that takes the others milliseconds, so
    // all have a quick turn first.
    RouteRequest quick = request;
    quick.cardMoves /= 100;
    const HelpSought first = tryEachMove(quick, std::move(candidates), stop, progress);
    return first.found ? first.found : tryEachMove(request, first.tooSlow, stop, progress).found;
}

} // namespace faro
