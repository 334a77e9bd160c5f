#pragma once

#include "pages.h"

#include <cstdint>

namespace faro::ui {

/// Returns a printout of `count` players' cards of one set, numbered from `first`. A page has a few
/// of them, to be cut out.
Printout bingoCardsPrintout(int balls, Seed seed, std::uint32_t first, std::uint32_t count);

} // namespace faro::ui
