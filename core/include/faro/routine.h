#pragma once

#include <faro/limits.h>
#include <faro/move.h>
#include <faro/step.h>

#include <memory>
#include <stop_token>

namespace faro {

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

    /// The modulus of a routine that is one perfect shuffle, and so can be counted at any size.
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
