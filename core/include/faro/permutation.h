#pragma once

#include <faro/types.h>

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

} // namespace faro
