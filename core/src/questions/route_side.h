#pragma once

#include "questions/route_steps.h"

#include <faro/route.h>
#include <faro/types.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

// One half of a search that meets in the middle. Everything is inline so that the innermost loops
// are fast.

namespace faro::detail {

using Hash = std::uint64_t;
/// The positions of the constrained cards, in the order of the constraints.
using Places = std::vector<Position>;

/// One way of reaching a set of Places, stored as a route step from an earlier node.
struct Node {
    Hash hash = 0;
    std::uint32_t parent = 0;
    std::uint32_t step : 24 = 0;
    std::uint32_t moves : 8 = 0;
};

/// A hash table that finds a node by its hash. It probes linearly, and is never more than two
/// thirds full.
class NodeIndex {
public:
    struct Slot {
        std::uint32_t tag = 0; ///< The tag is 0 while the slot is empty.
        std::uint32_t node = 0;
    };

    static constexpr std::size_t bytesPerNode = sizeof(Node) + sizeof(Slot) * 3 / 2;

    void rebuild(const std::vector<Node>& nodes, std::size_t room)
    {
        m_slots = std::vector<Slot>();
        m_slots.resize(room * 3 / 2 + 1);
        for (std::uint32_t node = 0; node < nodes.size(); ++node)
            m_slots[find(nodes, nodes[node].hash)] = {tagOf(nodes[node].hash), node};
    }

    std::optional<std::uint32_t> nodeWith(const std::vector<Node>& nodes, Hash hash) const
    {
        const Slot slot = m_slots[find(nodes, hash)];
        return slot.tag != 0 ? std::optional(slot.node) : std::nullopt;
    }

    void set(const std::vector<Node>& nodes, std::uint32_t node)
    {
        m_slots[find(nodes, nodes[node].hash)] = {tagOf(nodes[node].hash), node};
    }

    /// Starts loading the slot for `hash`. Nearly every look-up misses the cache, so callers
    /// prefetch well ahead.
    void prefetch([[maybe_unused]] Hash hash) const
    {
#ifdef __GNUC__
        __builtin_prefetch(&m_slots[homeOf(hash)]);
#endif
    }

private:
    static std::uint32_t tagOf(Hash hash) { return static_cast<std::uint32_t>(hash) | 1; }
    std::size_t homeOf(Hash hash) const { return (hash >> 32) * m_slots.size() >> 32; }

    std::size_t find(const std::vector<Node>& nodes, Hash hash) const
    {
        std::size_t at = homeOf(hash);
        while (m_slots[at].tag != 0
               && (m_slots[at].tag != tagOf(hash) || nodes[m_slots[at].node].hash != hash))
            at = at + 1 == m_slots.size() ? 0 : at + 1;
        return at;
    }

    std::vector<Slot> m_slots;
};

/// Hashes Places. The hash is a dot product of random numbers: each card contributes the number for
/// its kind times the number for its position. The hash after a route step can therefore be
/// computed without taking that route step.
struct Hasher {
    explicit Hasher(const RouteRequest& request) : ofPlace(request.size)
    {
        const auto randomWord = [](std::uint64_t use, Position number) {
            const Picks picks = seededPicks(use, number);
            const Hash high = picks(UINT32_MAX);
            return high << 32 | picks(UINT32_MAX);
        };
        for (Position place = 0; place < request.size; ++place)
            ofPlace[place] = randomWord(0, place);
        for (const Constraint& constraint : request.constraints)
            ofCard.push_back(randomWord(1, constraint.kind) | 1);
    }

    /// Returns, for each position, the random number of the position that `step` takes it to.
    std::vector<Hash> placesAfter(const Permutation& step) const
    {
        std::vector<Hash> numbers;
        numbers.reserve(step.size());
        for (const Position place : step.sources())
            numbers.push_back(ofPlace[place]);
        return numbers;
    }

    /// Returns a hasher that treats two positions as equal if the cards that start there have the
    /// same label.
    Hasher byLabel(const RouteRequest& request) const
    {
        Hasher alike = *this;
        for (Position place = 0; place < request.size; ++place)
            alike.ofPlace[place] = ofPlace[request.labels[place]];
        return alike;
    }

    Hash operator()(const Places& places, const std::vector<Hash>& numbers) const
    {
        Hash hash = 0;
        for (std::size_t card = 0; card < places.size(); ++card)
            hash += ofCard[card] * numbers[places[card]];
        return hash;
    }

    std::vector<Hash> ofCard;
    std::vector<Hash> ofPlace;
};

/// All the Places that lie within some number of route steps of the start, or of the goal. Each is
/// stored with the fewest moves that reach it.
class Side {
public:
    /// The `roots` become the first nodes, and must all be different.
    Side(std::vector<Places> roots, std::span<const RouteStep> steps, const Hasher& hasher,
         bool fromGoal)
        : m_steps(steps), m_hasher(hasher),
          m_carry(fromGoal ? &RouteStep::sources : &RouteStep::destinations),
          m_roots(std::move(roots))
    {
        for (const Places& root : m_roots)
            m_nodes.push_back({hasher(root, hasher.ofPlace)});
        for (const RouteStep& step : steps)
            m_numbers.push_back(hasher.placesAfter(step.*m_carry));
        m_index.rebuild(m_nodes, m_nodes.size());
    }

    std::span<const Node> nodes() const { return m_nodes; }
    std::size_t roots() const { return m_roots.size(); }
    /// Returns the index of the first node that the latest call of grow() added.
    std::uint32_t frontier() const { return m_frontier; }
    std::size_t stepsToTry() const { return (m_nodes.size() - m_frontier) * m_steps.size(); }
    std::optional<std::uint32_t> nodeWith(Hash hash) const
    {
        return m_index.nodeWith(m_nodes, hash);
    }
    void prefetch(Hash hash) const { m_index.prefetch(hash); }

    /// Returns the indices of the route steps that lead from a root to `node`, in that order.
    std::vector<std::uint32_t> pathTo(std::uint32_t node) const
    {
        std::vector<std::uint32_t> path;
        for (; node >= m_roots.size(); node = m_nodes[node].parent)
            path.insert(path.begin(), m_nodes[node].step);
        return path;
    }

    Places placesAt(std::uint32_t node) const
    {
        if (node < m_roots.size())
            return m_roots[node];
        Places places = placesAt(m_nodes[node].parent);
        for (Position& place : places)
            place = (m_steps[m_nodes[node].step].*m_carry)[place];
        return places;
    }

    /// Fills `hashes` with the hash that each route step leads to from `node`. Each is prefetched
    /// in `finder`, where the caller is about to look it up.
    void hashNeighbours(std::uint32_t node, std::vector<Hash>& hashes, const Side& finder) const
    {
        const Places places = placesAt(node);
        hashes.resize(m_steps.size());
        for (std::size_t step = 0; step < m_steps.size(); ++step)
            finder.prefetch(hashes[step] = m_hasher(places, m_numbers[step]));
    }

    /// Extends the search by one route step. `room` is an upper bound on the total number of nodes
    /// afterwards.
    void grow(std::size_t room, const std::function<void(double)>& report)
    {
        const std::uint32_t first =
            std::exchange(m_frontier, static_cast<std::uint32_t>(m_nodes.size()));
        m_nodes.reserve(room);
        m_index.rebuild(m_nodes, room);
        std::vector<Hash> hashes;
        for (std::uint32_t parent = first; parent < m_frontier; ++parent) {
            report(static_cast<double>(parent - first) / (m_frontier - first));
            hashNeighbours(parent, hashes, *this);
            for (std::uint32_t step = 0; step < hashes.size(); ++step)
                offer({hashes[step], parent, step & 0xFFFFFF,
                       (m_nodes[parent].moves + m_steps[step].repeats) & 0xFF});
        }
    }

private:
    /// Adds the node unless its Places are already reached in as few moves. A node at an earlier
    /// depth is never overwritten, because later nodes lead through it.
    void offer(const Node& node)
    {
        const auto known = nodeWith(node.hash);
        if (known && m_nodes[*known].moves <= node.moves)
            return;
        if (known && *known >= m_frontier) {
            m_nodes[*known] = node;
        } else {
            m_nodes.push_back(node);
            m_index.set(m_nodes, static_cast<std::uint32_t>(m_nodes.size() - 1));
        }
    }

    std::span<const RouteStep> m_steps;
    const Hasher& m_hasher;
    Permutation RouteStep::* m_carry;
    std::vector<Places> m_roots;
    /// The result of Hasher::placesAfter for each route step.
    std::vector<std::vector<Hash>> m_numbers;
    std::vector<Node> m_nodes;
    std::uint32_t m_frontier = 0;
    NodeIndex m_index;
};

} // namespace faro::detail
