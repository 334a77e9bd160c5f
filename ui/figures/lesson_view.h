#pragma once

#include "views.h"

#include <cstddef>

namespace faro::ui {

inline constexpr auto lessonViewKey = "lesson";

/// Returns the view of a lesson, which has a printed sheet for each page: its sentence, above its
/// picture. As one picture it is the page `shown`. It takes only the colours
/// from the frame that it is given. A sheet's runs are built when it is painted, and then dropped.
ViewSpec lessonView(Contents lesson, std::size_t shown = 0);

} // namespace faro::ui
