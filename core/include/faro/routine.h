#pragma once

#include <faro/limits.h>
#include <faro/move.h>

#include <memory>
#include <optional>
#include <span>
#include <stop_token>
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

/// Steps in order, which come to at least one move. A pass through them is a round. Cheap to copy.
class Routine {
public:
    /// The out-shuffle alone.
    Routine();

    /// Throws InputError if there is no move, or more than limits::routineMoves.
    explicit Routine(std::vector<Move> moves);

    std::span<const Step> steps() const { return m_contents->steps; }

    /// The steps, with their groups and repeats written out.
    std::span<const Move> moves() const { return m_contents->moves; }
    /// Their number, in a type that mixes with a Count on every system.
    unsigned length() const { return static_cast<unsigned>(moves().size()); }

    /// The moves of the steps before this one, which may be one past the last.
    std::size_t movesBefore(std::size_t step) const;

    /// The step that a move belongs to. Both count from 0.
    std::size_t stepOf(std::size_t move) const;

    /// As it was typed, with its groups and comments; if it was not typed, as toString gives it.
    const std::string& text() const { return m_contents->text; }

    bool isRandom() const { return m_contents->isRandom; }

    /// This routine and then `next`, keeping the text of both.
    Routine then(const Routine& next) const;

    /// Whether it is `out`, `in` or the inverse of one. Only those can be followed at any size.
    bool isOnePerfectShuffle() const { return length() == 1 && moves().front().isPerfect(); }

    /// For such a routine, the number modulo which it doubles or halves each position.
    std::optional<std::uint64_t> modulus(DeckSize size) const;

    /// The top and bottom halves of the routine's first perfect shuffle, where they differ.
    std::optional<std::pair<DeckSize, DeckSize>> unevenHalves(DeckSize size) const;

    /// Throws InputError unless the deck can be held, every move suits it, and size × moves ×
    /// `rounds` is within `mostCardMoves`.
    void check(DeckSize size, const Count& rounds = 1,
               std::uint64_t mostCardMoves = limits::cardMoves) const;

    /// Throws InputError unless cycleCount can count it at this size.
    void checkCountable(DeckSize size) const;

    /// One round. Throws InputError as check does, and if the routine is random.
    Permutation permutation(DeckSize size, const std::stop_token& stop = {}) const;

    /// By their moves, however they were typed.
    bool operator==(const Routine& other) const
    {
        return m_contents->moves == other.m_contents->moves;
    }

private:
    friend Routine parseRoutineFor(std::optional<DeckSize> size, std::string_view text);

    /// The steps, and what follows from them.
    struct Contents {
        explicit Contents(std::vector<Step> given);

        std::vector<Step> steps;
        std::vector<Move> moves;
        std::vector<std::size_t> stepEnds; ///< In `moves`.
        std::string text;
        bool isRandom = false;
    };

    void checkFixed() const;

    std::shared_ptr<const Contents> m_contents;
};

/// Reads the notation: "out*4, reverse 26; (out in) x3 IOIO # a comment". Throws InputError with
/// the line, the column and the likely mend.
Routine parseRoutine(std::string_view text);

/// As parseRoutine, and refuses in its place a number that does not suit a deck of `size`.
Routine parseRoutineFor(std::optional<DeckSize> size, std::string_view text);

/// `text` with a comma in each "reverse out" and "reverse in". Stored files may hold those, where
/// they stand for two moves. Throws InputError for any other fault in the text.
std::string withReversesSeparated(std::string_view text);

/// The notation that parseRoutine reads back, with repeats gathered: "out*4, cut 9".
std::string toString(const Routine& routine);

} // namespace faro
