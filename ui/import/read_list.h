#pragma once

#include "list.h"
#include "source.h"
#include "table_preview.h"

#include <faro/deck.h>

#include <optional>
#include <stop_token>

// Reads a user's list of cards, numbers or labels, from plain text, a table or JSON. Where the
// source is ambiguous, the reader throws a Question instead of guessing.
namespace faro::ui {

/// Reads the list in linear time. With `isTarget`, it may contain wildcards. Throws Question,
/// InputError or Cancelled.
List readList(const Source& source, const Choices& choices = {}, const std::stop_token& stop = {},
              bool isTarget = false);

/// Returns the list as a deck. Throws InputError if the list is too short.
Deck deckOf(const List& list);

/// Returns a preview of the table, or nothing if the source is not a table. Throws as readList does
/// if the source cannot even be split into rows.
std::optional<TablePreview> previewList(const Source& source, const Choices& choices,
                                        const std::stop_token& stop = {});

} // namespace faro::ui
