#pragma once

#include <faro/message.h>
#include <faro/parameter.h>
#include <faro/perfect_shuffle.h>
#include <faro/permutation.h>
#include <faro/picks.h>

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace faro {

namespace detail {
struct Amounts;
struct MoveRow;
} // namespace detail

/// How a move looks when it is made.
enum class Choreography {
    weave,    ///< Two packets are interleaved.
    unweave,  ///< A weave, backwards.
    packet,   ///< A packet moves as a whole.
    oneByOne, ///< Each card in turn goes to a new pile.
};

/// What a move that picks among the original slots does on finding one empty.
enum class Picking { none, nearest, again };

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

    /// Every move, in the order of menus and help, with the numbers that its parameters suggest.
    static std::vector<Move> catalogue();

    /// Those of them that need at most one number, and suit any deck with 2 for it.
    static std::vector<Move> all();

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

    /// The first of its numbers.
    const std::optional<std::int64_t>& number() const { return m_numbers.front(); }

    /// What its first number stands for, "Cards to cut", if it can take one.
    std::optional<Message> numberTitle() const;

    /// Its plain name: "Out-shuffle".
    Message title() const;

    /// What it does, in a phrase: "top card stays on top".
    Message summary() const;

    /// How the cards come to their places, in a sentence.
    Message caption() const;

    MoveGroup group() const;
    Choreography choreography() const;

    /// How the stage shows it, which for `reverse` is card by card.
    Choreography shownAs() const;

    /// The turns in which the cards move. Those that move as a block share one.
    Position turnCount(Position size) const;
    /// Whether it parts the deck into two packets, as a cut or a weave does.
    bool hasPackets() const;
    bool makesPiles() const;
    /// Whether a deal's new pile grows from its top card, and not from its bottom or its middle.
    bool fillsFromTop() const;
    /// Whether every other card goes under the deck, and the deck is small enough to show that.
    bool showsCardsGoingUnder(DeckSize size) const;
    bool isMadeOfSwaps() const;
    /// Whether each swap is a coin's heads, which lifts a card past its neighbour.
    bool risesBySwaps() const;

    Picking picking() const;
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

    /// The number of cards in the top packet; half of them, for a move that makes no cut.
    Position cut(Position size) const;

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
    friend class Passage;

    Move(const Numbers& numbers, std::string_view name);

    std::optional<Message> objection(DeckSize size) const;
    /// The cards that it works on, of a deck that it suits.
    Position reach(Position size) const;
    detail::Amounts amounts(Position size) const;

    const detail::MoveRow* m_row = nullptr;
    Numbers m_numbers;
    std::optional<std::int64_t> m_topCards;
    bool m_inverse = false;
};

/// "out", "cut 9", "top 20 inverse in".
std::string toString(const Move& move);

/// How it is written, with letters for its numbers: "cut K", "reverse [K]".
std::string usageOf(const Move& move);

} // namespace faro
