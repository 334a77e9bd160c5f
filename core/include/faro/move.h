#pragma once

#include <faro/message.h>
#include <faro/perfect_shuffle.h>
#include <faro/permutation.h>
#include <faro/types.h>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace faro {

namespace detail {
struct Amounts;
struct MoveRow;
} // namespace detail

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

/// The headings under which menus and help list the moves, in their order.
enum class MoveGroup { perfect, packets, deals, random };

/// "Perfect shuffles".
Message titleOf(MoveGroup group);

/// Which perfect shuffle of the whole deck a move is.
struct PerfectShuffle {
    Lead lead = Lead::top;
    bool undone = false; ///< The move takes that shuffle apart.
};

/// Two positions whose cards change places.
using Swap = std::pair<Position, Position>;

/// One way to rearrange a deck: a row of the table of moves, and the numbers that it takes.
class Move {
public:
    /// One for each parameter, in order. Those that are left out are empty.
    using Numbers = std::array<std::optional<std::int64_t>, 3>;

    /// Throws InputError if no move has this name, which is in lower case, or if the move needs a
    /// number and has none, or the other way round.
    explicit Move(std::string_view name, std::optional<std::int64_t> number = {});

    /// As the constructor, for any number of parameters.
    static Move withNumbers(std::string_view name, const Numbers& numbers);

    /// For a move that takes a list of numbers of any length, as `permute` does. Throws InputError
    /// if it takes none, or this list does not suit it.
    static Move withList(std::string_view name, std::vector<std::int64_t> list);

    /// Every move that takes no list, in the order of menus and help, with the numbers that its
    /// parameters suggest.
    static std::vector<Move> catalogue();

    /// What undoes it. Throws InputError if it is random.
    Move inverse() const;

    /// The same move, made on the top `cards` alone. Throws InputError unless it suits so many.
    Move onTop(std::int64_t cards) const;

    bool isInverse() const { return m_inverse; }
    const std::optional<std::int64_t>& topCards() const { return m_topCards; }

    /// Its word in the notation: "out".
    std::string_view name() const;

    std::span<const Parameter> parameters() const;
    const Numbers& numbers() const { return m_numbers; }

    /// Empty unless the move takes a list.
    std::span<const std::int64_t> list() const { return m_list; }

    /// The first of its numbers.
    const std::optional<std::int64_t>& number() const { return m_numbers.front(); }

    /// Its plain name: "Out-shuffle".
    Message title() const;

    /// What it does, in a phrase: "top card stays on top".
    Message summary() const;

    /// How the cards come to their places, in a sentence.
    Message caption() const;

    MoveGroup group() const;

    bool isRandom() const;
    /// Whether it is random, and exactBias can try every sequence of its picks.
    bool isEnumerated() const;

    /// Whether it is a perfect shuffle of the whole deck, or undoes one.
    bool isPerfect() const;
    std::optional<PerfectShuffle> perfect() const;

    /// Throws InputError if its numbers do not suit a deck of this size.
    void check(DeckSize size) const;
    /// Whether check would pass.
    bool suits(DeckSize size) const;

    /// How many cards, from the top, take part in the move.
    DeckSize reach(DeckSize size) const
    {
        return m_topCards ? static_cast<DeckSize>(*m_topCards) : size;
    }

    /// For a cut or a faro, the number of cards in the top packet. For other moves, it is half of
    /// them.
    DeckSize cut(DeckSize size) const;

    /// Where a magician looks before a faro or a cut: the bottom of the top packet.
    std::optional<Position> checkPosition(Position size) const;

    /// For a move that doubles or halves positions, the modulus in which it does so.
    std::optional<std::uint64_t> modulus(DeckSize size) const;

    /// Writes the deck that it makes of `from` into `to`, which is as long and does not overlap.
    /// Linear, or nearly. Throws InputError if it does not suit the deck, or is random with no
    /// picks.
    void apply(std::span<const Card> from, std::span<Card> to, const Picks& picks = {}) const;

    Permutation permutation(Position size, const Picks& picks = {}) const;

    bool operator==(const Move&) const = default;

private:
    friend class Transition;

    Move() = default;

    std::optional<Message> objection(DeckSize size) const;
    detail::Amounts amounts(Position size) const;

    const detail::MoveRow* m_row = nullptr;
    Numbers m_numbers;
    std::vector<std::int64_t> m_list;
    std::optional<std::int64_t> m_topCards;
    bool m_inverse = false;
};

/// "out", "cut 9", "top 20 inverse in".
std::string toString(const Move& move);

/// How it is written, with letters for its numbers: "cut K", "reverse [K]".
std::string usageOf(const Move& move);

} // namespace faro
