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
    Message sentence;     ///< "The third faro was cut at 25, not 26."
};

struct Explanation {
    Routine routine; ///< As it was really made. It is `cut 0` if the only move was left out.
    std::vector<Slip> slips;
    std::size_t movesMeant = 0; ///< How many moves of the routine it was meant to be.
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

/// What may be known of how far a routine was taken.
struct MovesMade {
    std::size_t likely =
        0;               ///< It is believed if one slip at most explains the order. 0 if none is.
    bool repeats = true; ///< Whether the routine may have gone round more than once.
};

/// As diagnose, but it finds for itself how many moves were meant: it keeps the explanations with
/// the fewest slips. It tries every number up to twice round the cycle, and at most 104. Without an
/// explanation, the misplaced cards are those after the likely number, and none if there is none.
Diagnosis diagnoseAnyLength(const Deck& deck, const Routine& routine, const MovesMade& made,
                            const Deck& saw, const std::stop_token& stop = {});

/// The first `moves` of the routine, going round again as need be. Throws InputError past
/// limits::routineMoves.
Routine firstMovesOf(const Routine& routine, const Count& moves);

} // namespace faro
