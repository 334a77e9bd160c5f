#pragma once

#include <faro/deck.h>
#include <faro/routine.h>

#include <cstddef>
#include <stop_token>
#include <vector>

namespace faro {

/// One thing that the hands did wrong.
struct Slip {
    std::size_t move = 0; ///< Where it is among the moves that were really made, from 0.
    Message subject;      ///< "The third faro".
    Message sentence; ///< "%1 was cut at 25, not 26.", with the subject first among its arguments.
};

struct Explanation {
    Routine routine; ///< As it was really made. It is `cut 0` if the only move was left out.
    std::vector<Slip> slips;
};

struct Diagnosis {
    /// Every explanation with one slip, or else with two; ten at most. If nothing went wrong, the
    /// routine itself with no slips.
    std::vector<Explanation> explanations;
    /// The positions, in the order that was seen, of the cards that are out of place.
    std::vector<Position> misplaced;
};

/// Why `routine` made `saw` of `deck`. A slip is a cut or a packet that is up to three cards off,
/// `in` for `out` or the other way, two cards stuck in a faro, a move left out or made twice, or
/// two neighbours exchanged at the end. It costs moves × size². Throws InputError if `saw` has
/// other cards, the routine is random or the work is past limits::cardMoves, or Cancelled.
Diagnosis diagnose(const Deck& deck, const Routine& routine, const Deck& saw,
                   const std::stop_token& stop = {});

/// The first `moves` of the routine, going round again as need be. Throws InputError past
/// limits::routineMoves.
Routine firstMovesOf(const Routine& routine, const Count& moves);

} // namespace faro
