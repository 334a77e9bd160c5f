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

/// Returns "JOKER" for rank 0, and "A", "2", … "10", "J", "Q" or "K" for ranks 1 to 13.
std::string_view rankName(int rank);

/// Returns the card's short spelling, such as "10H".
std::string toString(PlayingCard card);

/// Parses one card in any letter case, such as 10H, th, 10♥, ♥10, 10♡, its Unicode glyph, "ten of
/// hearts" or joker. The result is empty for any other text.
std::optional<PlayingCard> parsePlayingCard(std::string_view text);

} // namespace faro
