#pragma once

#include "list.h"
#include "source.h"
#include "table_preview.h"

#include <faro/deck.h>

#include <optional>
#include <stop_token>

// Reads a user's list of cards, numbers or labels, from plain text, a table or JSON. It reads what
// the source says, and throws a Question where the source does not say.
namespace faro::ui {

/// A target may hold wildcards. Takes linear time. Throws Question, InputError or Cancelled.
List readList(const Source& source, const Choices& choices = {}, const std::stop_token& stop = {},
              bool isTarget = false);

/// Throws InputError if the list is too short.
Deck deckOf(const List& list);

/// Empty if the source is no table. Throws as readList does if not even its rows can be read.
std::optional<TablePreview> previewList(const Source& source, const Choices& choices,
                                        const std::stop_token& stop = {});

} // namespace faro::ui
