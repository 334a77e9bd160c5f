#pragma once

#include <faro/message.h>
#include <faro/types.h>

#include <cstdint>
#include <string_view>

namespace faro {

/// A number that a move takes. The parser, the dialogs and the help all read this declaration.
struct Parameter {
    /// Which numbers suit a deck of N cards.
    enum class Range {
        fromZero,  ///< 0 to N.
        fromOne,   ///< 1 to N.
        eitherEnd, ///< −N to N. A negative number counts from the bottom.
    };

    std::string_view keyword{}; ///< What the notation puts before the number, if anything.
    std::string_view letter;    ///< What stands for the number in help: "K".
    Message title;              ///< "Cards to cut".
    Range range = Range::fromZero;

    /// What leaving it out means: "all". It is required if this is empty.
    std::optional<Message> ifAbsent{};

    /// The number that menus and dialogs start with. It suits every deck.
    std::int64_t suggestion = 2;
};

} // namespace faro
