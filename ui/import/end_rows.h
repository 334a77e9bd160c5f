#pragma once

#include "sheet.h"

#include <functional>
#include <span>

namespace faro::ui {

/// Throws LinesQuestion if one of the first or last few of `rows` is a total, or is unlike the rest
/// by the caller's own test. The items are in `column`.
void askAboutEnds(const Sheet& sheet, std::span<const std::size_t> rows, std::size_t column,
                  const std::function<bool(std::size_t row)>& isUnlike);

} // namespace faro::ui
