#pragma once

#include <QIcon>

namespace faro::ui {

enum class Glyph { first, previous, next, last, down, up, cross };

/// Drawn afresh at each size, in the colour of the palette's text.
QIcon iconOf(Glyph glyph);

} // namespace faro::ui
