#pragma once

#include <faro/types.h>

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace faro {

/// A rearrangement of a deck, written as the deck that it makes of 0, 1, 2, …: `p[i]` is the
/// position from which the card now at position i came. Every operation is linear in the size.
class Permutation {
public:
    /// Throws InputError unless `sources` holds each number from 0 to its size − 1 exactly once.
    explicit Permutation(std::vector<Position> sources);

    static Permutation identity(Position size);

    Position size() const { return static_cast<Position>(m_sources.size()); }
    Position operator[](Position position) const { return m_sources[position]; }
    std::span<const Position> sources() const { return m_sources; }

    /// Returns the result of applying this permutation and then `next`. Throws InputError if their
    /// sizes differ.
    Permutation then(const Permutation& next) const;

    /// Returns the permutation that undoes this one. `inverse()[i]` is the position to which this
    /// one takes the card at i.
    Permutation inverse() const;

    /// Returns this permutation repeated `times` times. If `times` is negative, the inverse is
    /// repeated instead.
    Permutation power(const Count& times) const;

    bool operator==(const Permutation&) const = default;

private:
    Permutation() = default;

    std::vector<Position> m_sources;
};

/// The cycles of a permutation, which are the loops of positions that the cards travel round. Each
/// cycle starts at its lowest position, and the cycles are sorted by that position. Building them
/// takes linear time. After that, finding a card after any number of rounds takes one look-up.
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

    /// Returns the number of cycles.
    std::size_t size() const { return m_cycles.size(); }

    /// Returns the positions of one cycle, in the order in which a card visits them.
    std::span<const Position> operator[](std::size_t cycle) const;

    std::size_t cycleOf(Position position) const { return m_places[position].cycle; }

    /// Returns the groups in ascending order of length.
    std::span<const Group> groups() const { return m_groups; }

    /// Returns the least number of rounds, at least 1, that brings every card back to its starting
    /// position.
    Count order() const;

    /// Reduces a number of rounds for use with advance(). Negative `rounds` go backwards. Costs one
    /// division for each group.
    Shift shift(const Count& rounds) const;

    /// Returns where the card at `position` is after the rounds that `shift` stands for.
    Position advance(Position position, const Shift& shift) const
    {
        const Place place = m_places[position];
        const Cycle& cycle = m_cycles[place.cycle];
        const Position index = place.index + shift.m_byGroup[cycle.group];
        return m_visits[cycle.start + (index < cycle.length ? index : index - cycle.length)];
    }

    /// Returns the result of advance() for every position, several times faster than calling it for
    /// each.
    std::vector<Position> advanceAll(const Shift& shift) const;

private:
    friend class Timeline;

    /// `destinationOf` must be a permutation of the positions below `size`. Nothing checks that.
    Cycles(Position size, const std::function<Position(Position)>& destinationOf);

    struct Cycle {
        Position start = 0; ///< The index in m_visits at which the cycle starts.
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
