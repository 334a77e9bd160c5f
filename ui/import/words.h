#pragma once

#include <faro/playing_card.h>

#include <QString>

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>

// What one token or one cell is.
namespace faro::ui {

std::string utf8(QStringView text);

/// Whether `text` is one of `words`, in any letter case.
bool isAnyOf(QStringView text, std::initializer_list<QStringView> words);

/// One or more of 0 to 9.
bool isDigits(QStringView text);

/// "7", "-7", "7.5" or "1,000".
bool isNumber(QStringView text);

/// The number in "12", "12.", "12)", "#12" or a spreadsheet's "12.0".
std::optional<std::size_t> positionIn(QStringView text);

/// A dash or the like, as stands between a position and its card.
bool isPunctuation(QStringView text);

/// One or more question marks, each of which stands for any card in a target.
bool isWildcard(QStringView text);

bool isCard(QStringView text);

/// Also 11 to 13 for the court cards, and a suit's first letter.
std::optional<int> rankIn(QStringView text);
std::optional<Suit> suitIn(QStringView text);

/// "Position", "No." and the like: the heading of numbers that give the order.
bool isPositionHeading(QStringView text);

/// "Name", "Student" or "Card": a heading even above a single column of words.
bool isListHeading(QStringView text);

/// Any of those, or another word that heads columns and is seldom an item.
bool isUsualHeading(QStringView text);

} // namespace faro::ui
