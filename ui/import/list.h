#pragma once

#include <faro/message.h>

#include <string>
#include <vector>

namespace faro::ui {

enum class ListKind { playingCards, numbers, labels };

/// A list as it was read. It may be too short to be a deck.
struct List {
    std::vector<std::string> items; ///< In UTF-8. A playing card is spelled "10H".
    ListKind kind = ListKind::labels;
    /// Notes for the user about repeated cards, a skipped title and the like.
    std::vector<Message> notes{};
    bool isTable = false;
    bool hasHeader = false;    ///< Whether a header or a title was left out.
    std::size_t firstLine = 1; ///< The line on which the items begin.
};

} // namespace faro::ui
