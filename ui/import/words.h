#pragma once

#include <faro/playing_card.h>

#include <QString>

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>

// Classifies a single token or cell.
namespace faro::ui {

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
