#pragma once

#include <faro/playing_card.h>

// Finding a playing card at the start of a longer word.
namespace faro::detail {

/// Removes one card in a short spelling or as a glyph. If there is none, `text` is left alone.
std::optional<PlayingCard> takeCard(std::string_view& text);

/// Whether `text` starts with a Knight, which Unicode has between the jack and the queen.
bool startsWithKnight(std::string_view text);

/// A character that looks like part of a card, and what it is: "the Cyrillic letter Es".
struct LookAlike {
    std::string_view character; ///< Within the text.
    char meant = 0;
    const char* name = "";
};

/// The first of them, if `text` would be a card without them.
std::optional<LookAlike> lookAlikeIn(std::string_view text);

} // namespace faro::detail
