#pragma once

#include <faro/types.h>

#include <string_view>

namespace faro {

/// Reads a whole number, 0 or more, as people type one: 1020, 1,020, 1.020, 1 020, 1_020, 52.0,
/// 1e6, 2^20, 2^64-2, 10¹⁸. Throws InputError for all else, for what reads two ways (52.000),
/// and for what a spreadsheet has rounded (1.23457E+11).
Count parseCount(std::string_view text);

/// As parseCount, for a number from 2 to 2⁶⁴ − 2.
DeckSize parseSize(std::string_view text);

/// As parseCount, for a number from `least` to `most`.
std::uint64_t parseNumber(std::string_view text, std::uint64_t least, std::uint64_t most);

} // namespace faro
