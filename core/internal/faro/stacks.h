#pragma once

#include <faro/deck.h>
#include <faro/message.h>

namespace faro {

/// A well-known order of the 52 cards.
struct Stack {
    std::string_view name; ///< "si-stebbins".
    Message title;         ///< "Si Stebbins".
    Deck deck;
};

std::span<const Stack> stacks();

/// By its name or its title, in any letter case; Mnemonica is also "tamariz". Null if there is
/// none.
const Stack* findStack(std::string_view name);

/// As findStack, but it throws InputError, naming them all.
const Stack& stackNamed(std::string_view name);

} // namespace faro
