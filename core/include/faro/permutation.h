#pragma once

#include <faro/types.h>

#include <cstddef>
#include <span>
#include <vector>

namespace faro {

/// A rearrangement of a deck, written as the deck that it makes of 0, 1, 2, …: `p[i]` is the
/// position from which the card now at position i came. Every operation is linear in the size.
class Permutation {
public:
    /// Throws InputError unless `sources` holds each of 0 to its size − 1 once.
    explicit Permutation(std::vector<Position> sources);

    static Permutation identity(Position size);

    Position size() const { return static_cast<Position>(m_sources.size()); }
    Position operator[](Position position) const { return m_sources[position]; }
    std::span<const Position> sources() const { return m_sources; }

    /// This rearrangement and then `next`. Throws InputError if their sizes differ.
    Permutation then(const Permutation& next) const;

    /// What undoes this one: `inverse()[i]` is the position to which the card at i goes.
    Permutation inverse() const;

    /// This one `times` times over, or its inverse where `times` is negative.
    Permutation power(const Count& times) const;

    bool operator==(const Permutation&) const = default;

private:
    Permutation() = default;

    std::vector<Position> m_sources;
};

/// The loops in which a permutation carries the cards round, each from its least position, in
/// order. Linear to build; after that, any position after any number of rounds is one look-up.
class Cycles {
public:
    /// The cycles that share one length.
    struct Group {
        Position length = 0;
        Position cycles = 0;

        bool operator==(const Group&) const = default;
    };

    /// A number of rounds, reduced modulo the length of each group.
    class Shift {
        friend Cycles;
        std::vector<Position> m_byGroup;
    };

    explicit Cycles(const Permutation& permutation);

    /// The number of cycles.
    std::size_t size() const { return m_cycles.size(); }

    /// The positions that a card visits, in turn.
    std::span<const Position> operator[](std::size_t cycle) const;

    std::size_t cycleOf(Position position) const { return m_places[position].cycle; }

    /// By rising length.
    std::span<const Group> groups() const { return m_groups; }

    /// The least number of rounds, at least 1, that brings every card home.
    Count order() const;

    /// Negative `rounds` go backwards. Costs one division a group.
    Shift shift(const Count& rounds) const;

    /// Where the card at `position` is after those rounds.
    Position advance(Position position, const Shift& shift) const
    {
        const Place place = m_places[position];
        const Cycle& cycle = m_cycles[place.cycle];
        const Position index = place.index + shift.m_byGroup[cycle.group];
        return m_visits[cycle.start + (index < cycle.length ? index : index - cycle.length)];
    }

    /// That for every position, several times faster than one by one.
    std::vector<Position> advanceAll(const Shift& shift) const;

private:
    struct Cycle {
        Position start = 0; ///< In m_visits.
        Position length = 0;
        Position group = 0;
    };
    struct Place {
        Position cycle = 0;
        Position index = 0;
    };

    std::vector<Position> m_visits;
    std::vector<Cycle> m_cycles;
    std::vector<Place> m_places;
    std::vector<Group> m_groups;
};

} // namespace faro
