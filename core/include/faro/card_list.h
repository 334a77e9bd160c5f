#pragma once

#include <faro/deck.h>
#include <faro/message.h>

#include <stop_token>

namespace faro {

enum class ListKind { playingCards, numbers, labels };

/// How a list was read.
struct ListReading {
    Deck deck;
    ListKind kind = ListKind::labels;
    std::vector<Message> notes{}; ///< A skipped title, repeated cards and the like.
};

/// Reads a list as playing cards, numbers or labels, whichever fits first, in linear time. Throws
/// InputError, with the line and column, for a piece that does not fit or reads two ways.
ListReading parseCardList(std::string_view text, const std::stop_token& stop = {});

/// Reads labels, and interprets nothing.
ListReading parseLabelList(std::string_view text, const std::stop_token& stop = {});

/// The labels of `cards` on one line, quoted where they must be for parseLabelList.
std::string formatList(const Deck& deck, std::span<const Card> cards);

/// The whole of the starting order.
std::string formatList(const Deck& deck);

} // namespace faro
