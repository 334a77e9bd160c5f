#pragma once

#include <faro/limits.h>

#include <QString>

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

// Splits text that is no table into its items.
namespace faro::ui {

/// An item of a list, or a part of one.
struct Token {
    QStringView text; ///< A view into the list's text, inside any quotes.
    int line = 0;     ///< From 0, within the text that was split.
    QChar quote{};    ///< The mark that closed it, if it was in quotes.

    /// With a doubled quote as one, and a line break as a space.
    QString label() const;
};

using Tokens = std::span<const Token>;

struct Splitting {
    QStringView separators{};   ///< Besides line ends. A space stands for every kind of space.
    bool skipsComments = false; ///< From "#" or "//" to the end of the line. "#12" is no comment.
    std::size_t most = limits::heldDeck + 1; ///< It stops after so many tokens.
};

inline constexpr QStringView anySeparator = u" ,;\t";

/// Gives the trimmed items between separators outside quotes, without empty ones, in linear time.
class Tokenizer {
public:
    Tokenizer(QStringView text, const Splitting& splitting) : m_text(text), m_splitting(splitting)
    {
    }

    /// Empty at the end of the text.
    std::optional<Token> next();

private:
    QStringView m_text;
    Splitting m_splitting;
    int m_line = 0;
};

/// All the tokens, up to Splitting::most.
std::vector<Token> tokenize(QStringView text, const Splitting& splitting,
                            const std::stop_token& stop = {});

/// The text that some tokens stand in, with what is between them.
QStringView spanOf(Tokens tokens);

/// The text between two tokens, with any quotes.
QStringView gapBetween(const Token& first, const Token& next);

/// Spaces of every width, line ends, and the invisible marks that come along with pasted text.
bool isBlank(QChar character);

QStringView trimmed(QStringView text);

/// Trimmed, and inside any pair of brackets that goes round the whole.
QStringView unbracketed(QStringView text);

/// Removes the first line and its end (LF, CR LF or CR), and returns the line.
QStringView takeLine(QStringView& text);

bool hasSeveralLines(QStringView text);

} // namespace faro::ui
