#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace faro {

enum class Suit { clubs, diamonds, hearts, spades };

struct PlayingCard {
    int rank = 1; ///< 1 for the ace to 13 for the king; 0 for the joker, whose suit is spades.
    Suit suit = Suit::spades;

    bool isJoker() const { return rank == 0; }
    bool operator==(const PlayingCard&) const = default;
};

inline constexpr PlayingCard joker{0};

/// "JOKER", "A", "2", … "10", "J", "Q", "K".
std::string_view rankName(int rank);

/// "10H".
std::string toString(PlayingCard card);

/// One card in any letter case: 10H, th, 10♥, ♥10, 10♡, its Unicode glyph, "ten of hearts", joker.
std::optional<PlayingCard> parsePlayingCard(std::string_view text);

} // namespace faro
