#pragma once

#include <faro/message.h>
#include <faro/playing_card.h>

// Finds a playing card at the start of a longer word.
namespace faro::detail {

/// Removes one card, written in a short spelling or as a glyph, from the start of `text` and
/// returns it. If there is none, `text` is left alone.
std::optional<PlayingCard> takeCard(std::string_view& text);

/// Returns whether `text` starts with a Knight, which Unicode has between the jack and the queen.
bool startsWithKnight(std::string_view text);

/// A character that looks like part of a card's spelling but is not, with a name for it such as
/// "the Cyrillic letter Es".
struct LookAlike {
    std::string_view character; ///< A view into the text.
    char meant = 0;
    Message name;
};

/// Returns the first look-alike in `text`, if replacing each look-alike with the character that it
/// resembles would make `text` a card.
std::optional<LookAlike> lookAlikeIn(std::string_view text);

} // namespace faro::detail
