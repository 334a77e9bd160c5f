#pragma once

#include "paint/theme.h"
#include "settings.h"

#include <QSize>

class QWidget;

namespace faro::ui {

/// Sets the application's name, style and icon, and loads its plural forms. Call it once, before
/// creating any widget.
void prepareApplication(ColorScheme scheme = ColorScheme::system, bool keepStyle = false);

void applyColorScheme(ColorScheme scheme);

/// Returns the light or the dark theme, whichever matches the application's palette.
Theme currentTheme(Ramp ramp = Ramp::blueToRed);

/// Resizes a new window to `wanted`, or to as much of that as fits on its screen.
void resizeOnScreen(QWidget& window, QSize wanted);

} // namespace faro::ui
