#pragma once

#include <faro/move.h>

#include <stop_token>

namespace faro {

/// Moves in order, at least one. A pass through them is a round.
class Routine {
public:
    /// The out-shuffle alone.
    Routine();

    /// Throws InputError if there is no move.
    explicit Routine(std::vector<Move> moves);

    std::span<const Move> moves() const { return m_moves; }

    /// The modulus of a routine that is one perfect shuffle, and so can be counted at any size.
    std::optional<std::uint64_t> modulus(DeckSize size) const;

    /// The top and bottom halves of the routine's first perfect shuffle, where they differ.
    std::optional<std::pair<DeckSize, DeckSize>> unevenHalves(DeckSize size) const;

    /// One round. Throws InputError if the deck cannot be held, or the work is past the limit.
    Permutation permutation(DeckSize size, const std::stop_token& stop = {}) const;

    bool operator==(const Routine&) const = default;

private:
    std::vector<Move> m_moves;
};

/// Reads the notation, in any letter case. Throws InputError.
Routine parseRoutine(std::string_view text);

/// The notation that parseRoutine reads back.
std::string toString(const Routine& routine);

} // namespace faro
