#pragma once

#include <faro/limits.h>

#include <QString>

#include <span>
#include <stop_token>
#include <vector>

// Splits text that is not a table into its items.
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

} // namespace faro::ui
