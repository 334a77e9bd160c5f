#pragma once

#include <faro/move.h>

#include <string>
#include <vector>

namespace faro {

/// One step of a routine: a move or a group of steps, how often it is made, and how it was typed.
struct Step {
    /// The step's share of the routine's text, in order.
    struct Typed {
        std::string before{}; ///< Separators, and any lines of comment above it.
        std::string count{};  ///< A repeat that comes first: "4 ".
        std::string body{};   ///< "cut 3", "(out in)" or "IOOI".
        std::string repeat{}; ///< " x2".
        std::string after{};  ///< From the step to the end of its comment, if it has one.
    };

    std::optional<Move> move{}; ///< Empty for a group.
    std::vector<Step> group{};
    std::size_t repeats = 1;
    Typed typed{}; ///< Only for the routine's own steps, and not for those inside a group.

    // Each of these makes the step a group of the one step that it applies to.
    bool inverse = false;
    std::optional<std::int64_t> topCards{};

    /// All that it stands for, with groups and repeats written out.
    std::vector<Move> moves() const;

    /// As it was typed, without its separators and comments.
    std::string text() const { return typed.count + typed.body + typed.repeat; }

    /// The words of the comments above it and on its line, joined by spaces.
    std::string comment() const;
};

} // namespace faro
