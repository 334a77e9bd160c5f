#pragma once

#include <faro/types.h>

#include <string_view>

namespace faro {

/// Parses a whole number, 0 or more, in the forms that people type: 1020, 1,020, 1.020, 1 020,
/// 1_020, 52.0, 1e6, 2^20, 2^64-2, 10¹⁸. Throws InputError for anything else, for an ambiguous
/// number (52.000), and for a number that a spreadsheet has rounded (1.23457E+11).
Count parseCount(std::string_view text);

/// Parses as parseCount does, and throws InputError unless the number is from 2 to 2⁶⁴ − 2.
DeckSize parseSize(std::string_view text);

/// Parses as parseCount does, and throws InputError unless the number is from `least` to `most`.
std::uint64_t parseNumber(std::string_view text, std::uint64_t least, std::uint64_t most);

} // namespace faro
