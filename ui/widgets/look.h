#pragma once

#include "settings.h"
#include "theme.h"

namespace faro::ui {

/// Gives the application its name, style, icon and plurals. Call it once, before any widget.
void prepareApplication(Appearance appearance = Appearance::system);

void applyAppearance(Appearance appearance);

/// Light or dark, as the application's palette is.
Theme currentTheme(Ramp ramp = Ramp::blueToRed);

} // namespace faro::ui
