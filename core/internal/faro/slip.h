#pragma once

#include <faro/deck.h>
#include <faro/route.h>
#include <faro/routine.h>

#include <cstddef>
#include <optional>
#include <stop_token>
#include <vector>

namespace faro {

/// One mistake that the performer made.
struct Slip {
    std::size_t move = 0; ///< The slip's index, from 0, among the moves that were actually made.
    Message fact;         ///< For example, "The third faro was cut at 25, not 26."
    Message guess;        ///< For example, "The third faro may have been cut at 25, not 26."
};

struct Explanation {
    /// The routine as it was actually performed. It is `cut 0` if the only move was left out.
    Routine routine;
    std::vector<Slip> slips;
    std::size_t movesMeant = 0; ///< How many moves of the routine the performer meant to make.
    std::size_t movesLeft = 0;  ///< If there is no slip, how many moves remain to be made.
};

/// What was asked about an order, and the explanations of it. slip_report.h puts it into words.
struct Diagnosis {
    Deck deck;
    Routine routine;
    Target saw;
    std::size_t likelyMoves = 0; ///< It is 0 if no number of moves is likely.
    /// Up to ten explanations, the simplest first. If nothing went wrong, the first has no slips.
    std::vector<Explanation> explanations{};
    bool hasMore = false; ///< True if further explanations fit, but are not listed.
    /// If the explanations end in different orders, the position that best tells them apart.
    std::optional<Position> telling{};
};

/// Returns whether `saw` names a card at every position of the deck.
bool isWholeOrder(const Target& saw, const Deck& deck);

/// Returns the deck with the cards that were seen in their places, and the others in the places
/// that are left. Throws InputError if `saw` names no card, or more of one than the deck has.
Deck orderWith(const Target& saw, const Deck& deck);

/// Returns the positions at which a card that was seen is out of place. If the order is whole, and
/// moving up to three cards would mend it, these are theirs alone. Throws as orderWith does.
std::vector<Position> misplacedAmong(const Target& saw, const Deck& meant);

/// Returns the swaps or single-card moves that turn `held` into `meant`, which has the same cards.
/// The result is empty unless one to three cards are misplaced.
std::optional<Routine> repairByHand(const Deck& held, const Deck& meant);

/// Finds the fewest slips, up to two, that explain why performing `routine` on `deck` gave the
/// order `saw`, which leaves out any card that was not looked at. A slip is a cut or a packet that
/// is up to three cards off, `in` for `out` or the reverse, two cards stuck together in a faro, a
/// clump in a faro, a move left out or made twice, or two neighbours exchanged at the end. The cost
/// is moves × size². Throws as orderWith does, and throws InputError if the routine is random or if
/// the work exceeds limits::cardMoves. May also throw Cancelled.
Diagnosis diagnose(const Deck& deck, const Routine& routine, const Target& saw,
                   const std::stop_token& stop = {});

/// What the caller knows about how many moves of a routine were made.
struct MovesMade {
    std::size_t likely = 0; ///< The likely number of moves, or 0 if no number is likely.
    bool repeats = true;    ///< Whether the routine may have been performed more than once.
};

/// Works as diagnose does, but also finds how many moves were meant, by keeping the explanations
/// with the fewest slips, and any single slip in the likely number. Among equals the likely number
/// comes first, then one round, then a whole cycle, and then every other number of moves up to two
/// full cycles, and at most 104. Large decks get fewer numbers. If nothing explains a whole order,
/// but it can be mended by hand after some number of moves, that becomes the likely number.
Diagnosis diagnoseAnyLength(const Deck& deck, const Routine& routine, const MovesMade& made,
                            const Target& saw, const std::stop_token& stop = {});

/// Returns the first `moves` moves of the routine, repeating the routine as often as necessary.
/// Throws InputError if `moves` exceeds limits::routineMoves.
Routine firstMovesOf(const Routine& routine, const Count& moves);

/// Returns the order in which one round of the routine leaves the deck.
Deck orderAfter(const Deck& deck, const Routine& routine);

} // namespace faro
