#pragma once

#include <faro/card_list.h>

// The steps of reading a card list that come before its kind is known.
namespace faro::detail {

/// An item of a list, or a part of one.
struct Piece {
    std::string_view text; ///< Within the list's text, and inside any quotes.
    std::uint32_t line = 0;
    char quote = 0; ///< '"' or '\'' if it was in straight quotes, which double to stand for
                    ///< themselves; '?' for others.

    std::string label() const;
};

/// The text that some pieces stand in, with what is between them.
std::string_view textOf(std::span<const Piece> pieces);

/// A list's text, for refusals that give the place.
struct ListSource {
    std::string_view text;
    std::stop_token stop;

    [[noreturn]] void refuse(std::string_view at, Message reason) const;

    /// Refuses at `at` if `cards` is past the limit.
    void checkLength(std::size_t cards, std::string_view at) const;
};

/// Trimmed, and inside any pair of brackets that goes round the whole.
std::string_view unbracketed(std::string_view text);

/// Removes a quoted item from the start of `line`, if there is one.
std::optional<Piece> takeQuoted(std::string_view& line);

/// Appends the trimmed pieces of `line` between any of `separators` outside quotes, dropping empty
/// ones. A space, which must come first, stands for every kind.
void splitLine(std::string_view line, std::string_view separators, std::vector<Piece>& pieces);

/// The pieces between spaces, commas, semicolons, tabs and line ends, with a card's name or a
/// spaced range kept whole. It stops after more than any deck could need.
std::vector<Piece> splitList(std::string_view body, const std::stop_token& stop);

/// The piece as a card's label. Refuses one that cannot be.
std::string checkedLabel(const Piece& piece, const ListSource& source);

// Each kind of list. `pieces` are those after any title.

/// How many cards the piece is meant as, even if one of them is wrong.
std::size_t cardsMeantBy(const Piece& piece);

/// "12", "12.", "12)" and the like.
bool isPositionNumber(std::string_view text);

/// A dash or the like between a position number and its card.
bool isPunctuation(std::string_view text);

/// One card, a range, or several run together. Refuses all else.
void appendCards(std::string_view text, std::vector<PlayingCard>& cards, const ListSource& source);
/// Of cards that are repeated, or missing from a nearly full deck.
std::vector<Message> repeatWarnings(const std::vector<PlayingCard>& cards);
/// In a StackView file the numbers are not positions.
ListReading readPlayingCards(std::span<const Piece> pieces, bool isStackView,
                             const ListSource& source);

/// How many numbers the piece stands for; more than one, for a range.
std::size_t numbersIn(const Piece& piece, bool isWholeList);

ListReading readNumbers(std::span<const Piece> pieces, std::span<const Piece> title,
                        const ListSource& source);

/// A list that is no table, of whichever kind fits first.
ListReading readPlainList(const ListSource& source, bool isStackView);

} // namespace faro::detail
