#pragma once

#include <faro/limits.h>
#include <faro/playing_card.h>

#include <QString>

#include <initializer_list>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

// Splits text that is not a table into tokens, and classifies a single token or cell.
namespace faro::ui {

/// An item of a list, or a part of one.
struct Token {
    QStringView text; ///< A view into the list's text, inside any quotes.
    int line = 0;     ///< The line, from 0, within the text that was split.
    QChar quote{};    ///< The closing quotation mark, if the token was in quotes.

    /// Returns the text with each doubled quotation mark made single, and each line break replaced
    /// by a space.
    QString label() const;
};

using Tokens = std::span<const Token>;

struct Splitting {
    /// The characters that separate tokens, besides line ends. A space stands for every kind of
    /// space.
    QStringView separators{};
    /// Whether to skip comments, which run from "#" or "//" to the end of the line. "#12" is not a
    /// comment.
    bool skipsComments = false;
    std::size_t most = limits::heldDeck + 1; ///< Splitting stops after this many tokens.
};

inline constexpr QStringView anySeparator = u" ,;\t，、；";

/// Splits text at the separators that are outside quotes, in linear time. The tokens are trimmed,
/// and empty ones are skipped.
std::vector<Token> tokenize(QStringView text, const Splitting& splitting,
                            const std::stop_token& stop = {});

/// Returns the text from the first of the tokens to the last, including whatever lies between them.
QStringView spanOf(Tokens tokens);

/// Returns the text between two tokens, including any quotation marks.
QStringView gapBetween(const Token& first, const Token& next);

/// Returns true for spaces of every width, line ends, and the invisible marks that come with pasted
/// text.
bool isBlank(QChar character);

QStringView trimmed(QStringView text);

/// Returns the trimmed text, without any pair of brackets that encloses all of it.
QStringView unbracketed(QStringView text);

/// Removes the first line and its end (LF, CR LF or CR), and returns the line.
QStringView takeLine(QStringView& text);

bool hasSeveralLines(QStringView text);

std::string utf8(QStringView text);

/// Returns whether `text` is one of `words`, ignoring letter case.
bool isAnyOf(QStringView text, std::initializer_list<QStringView> words);

/// Returns whether `text` is one or more of the digits 0 to 9.
bool isDigits(QStringView text);

QStringView leadingDigits(QStringView text);

/// Returns whether `text` is a number, such as "7", "-7", "7.5" or "1,000".
bool isNumber(QStringView text);

/// Parses a position, written as "12", "12.", "12)", "#12" or a spreadsheet's "12.0".
std::optional<std::size_t> positionIn(QStringView text);

/// Returns whether `text` is a dash or a similar mark, such as may stand between a position and its
/// card.
bool isPunctuation(QStringView text);

/// Returns whether `text` is one or more question marks, each of which stands for any card in a
/// target.
bool isWildcard(QStringView text);

/// Returns whether `text` is only a drawn line, such as "-----" or "|---|---|".
bool isRule(QStringView text);

/// Returns whether `text` is "Total", "Sum", "Average" or "Mean", up to any colon.
bool isTotal(QStringView text);

bool isCard(QStringView text);

/// These parse a rank and a suit. Besides the usual spellings, they accept 11 to 13 for the court
/// cards, and the first letter of a suit.
std::optional<int> rankIn(QStringView text);
std::optional<Suit> suitIn(QStringView text);

/// Returns whether `text` is a heading for numbers that give the order, such as "Position" or "No."
bool isPositionHeading(QStringView text);

/// Returns whether `text` is a word that counts as a heading even above a single column of words,
/// such as "Name", "Student" or "Card".
bool isListHeading(QStringView text);

/// Returns whether `text` is a position heading, a list heading, or another word that often heads a
/// column and is seldom an item.
bool isUsualHeading(QStringView text);

} // namespace faro::ui
