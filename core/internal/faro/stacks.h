#pragma once

#include <faro/deck.h>
#include <faro/message.h>

namespace faro {

/// A well-known order of the 52 cards.
struct Stack {
    std::string_view name; ///< The name that is typed, such as "si-stebbins".
    Message title;         ///< The name that is shown, such as "Si Stebbins".
    Deck deck;
};

std::span<const Stack> stacks();

/// Returns the stack with this name or title, in any letter case, or null if there is none.
/// Mnemonica is also called "tamariz".
const Stack* findStack(std::string_view name);

/// Returns the stack that findStack finds. If there is none, throws an InputError that lists all
/// the stacks.
const Stack& stackNamed(std::string_view name);

} // namespace faro
