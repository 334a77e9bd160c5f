#pragma once

#include <faro/types.h>

#include <cstddef>
#include <limits>

namespace faro::limits {

inline constexpr DeckSize smallestDeck = 2;

/// The largest deck that can be counted: an in-shuffle's modulus, one more, still fits 64 bits.
inline constexpr DeckSize countedDeck = std::numeric_limits<DeckSize>::max() - 1;

/// The largest deck whose cards are held, to be shuffled or drawn.
inline constexpr DeckSize heldDeck = 1'000'000;

/// Cards times moves in one piece of work.
inline constexpr std::uint64_t cardMoves = 1'000'000'000;

/// Cards times moves that one test table spends on real shuffling.
inline constexpr std::uint64_t tableCardMoves = 10'000'000'000;

/// Cards times moves that one test table spends on finding cycles, which takes a few minutes.
inline constexpr std::uint64_t tableCountedCardMoves = 10'000'000'000;

/// The largest deck that a test table really shuffles, which takes 256 MiB.
inline constexpr DeckSize tableShuffledDeck = DeckSize{1} << 25;

/// Digits in a typed number; the longest cycle count of a held deck has under 1,700.
inline constexpr std::size_t numberDigits = 2'000;

inline constexpr std::size_t tableRows = 1'000'000;

/// The largest count whose sizes can be listed: 2 to that power fits 64 bits.
inline constexpr std::uint64_t listedCount = 63;

/// The largest size up to which all are counted at once, which takes 300 MB.
inline constexpr DeckSize sievedDeck = 100'000'000;

/// Moves in a routine, once its repeats are expanded.
inline constexpr std::size_t routineMoves = 10'000;

inline constexpr std::size_t bracketDepth = 32;

/// Characters in a card's label.
inline constexpr std::size_t labelLength = 200;

/// The largest deck whose fairness is measured, which takes its square in memory.
inline constexpr DeckSize biasDeck = 1'000;

/// The memory of a search for a route, and the steps that it may be asked for.
inline constexpr std::size_t routeBytes = std::size_t{512} << 20;
inline constexpr unsigned routeSteps = 20;

/// Cards followed through steps at one depth of that search, which takes a few minutes.
inline constexpr std::uint64_t routeCardMoves = 200'000'000'000;

/// Cards in a set for bingo.
inline constexpr std::uint32_t bingoCards = 100'000;

} // namespace faro::limits
