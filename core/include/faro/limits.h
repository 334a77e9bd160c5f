#pragma once

#include <faro/types.h>

#include <cstddef>
#include <limits>

namespace faro::limits {

inline constexpr DeckSize smallestDeck = 2;

/// The largest deck whose cycle count can be found. An in-shuffle's modulus is one more than the
/// size, and must still fit in 64 bits.
inline constexpr DeckSize countedDeck = std::numeric_limits<DeckSize>::max() - 1;

/// The largest deck whose cards are held in memory, to be shuffled or drawn.
inline constexpr DeckSize heldDeck = 1'000'000;

/// The most work that one operation may do, measured in cards × moves.
inline constexpr std::uint64_t cardMoves = 1'000'000'000;

/// The most work, in cards × moves, that one test table may spend on actually shuffling.
inline constexpr std::uint64_t tableCardMoves = 10'000'000'000;

/// The most work, in cards × moves, that one test table may spend on finding cycles. That much
/// takes a few minutes.
inline constexpr std::uint64_t tableCountedCardMoves = 10'000'000'000;

/// The largest deck that a test table actually shuffles. A deck of this size takes 256 MiB.
inline constexpr DeckSize tableShuffledDeck = DeckSize{1} << 25;

/// The most digits in a typed number. The longest cycle count of a deck within heldDeck has fewer
/// than 1,700.
inline constexpr std::size_t numberDigits = 2'000;

inline constexpr std::size_t tableRows = 1'000'000;

/// The largest cycle count whose deck sizes can be listed. 2 to this power still fits in 64 bits.
inline constexpr std::uint64_t listedCount = 63;

/// The largest size up to which all sizes can be counted at once by a sieve. A sieve of this size
/// takes 300 MB.
inline constexpr DeckSize sievedDeck = 100'000'000;

/// The most moves in a routine, once its repeats are expanded.
inline constexpr std::size_t routineMoves = 10'000;

inline constexpr std::size_t bracketDepth = 32;

/// The most characters in a card's label.
inline constexpr std::size_t labelLength = 200;

/// The largest deck whose fairness is measured. The memory needed grows as the square of the size.
inline constexpr DeckSize biasDeck = 1'000;

/// The most memory that a search for a route may use, and the most route steps that it may be asked
/// to search.
inline constexpr std::size_t routeBytes = std::size_t{512} << 20;
inline constexpr unsigned routeSteps = 20;

/// The most work, in cards followed × route steps tried, at one depth of a search for a route. That
/// much takes a few minutes.
inline constexpr std::uint64_t routeCardMoves = 200'000'000'000;

/// The most cards in a set of bingo cards.
inline constexpr std::uint32_t bingoCards = 100'000;

} // namespace faro::limits
