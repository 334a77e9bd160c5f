#pragma once

#include <faro/move.h>

namespace faro::detail {

/// All that is known of a move. Move's accessors say what each field means.
struct MoveRow {
    std::string_view name;
    Message title;
    Message summary;
    Message caption;
    void (*apply)(std::span<const Card> from, std::span<Card> to) = nullptr;
    Position (*cut)(Position size) = nullptr;
    std::uint64_t (*modulus)(DeckSize size) = nullptr;
};

std::span<const MoveRow> moveTable();

} // namespace faro::detail
