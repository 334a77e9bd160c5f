#pragma once

#include "paint/theme.h"
#include "settings.h"

#include <QSize>

class QWidget;

namespace faro::ui {

/// Gives the application its name, style, icon and plurals. Call it once, before any widget.
void prepareApplication(Appearance appearance = Appearance::system, bool keepStyle = false);

void applyAppearance(Appearance appearance);

/// Light or dark, as the application's palette is.
Theme currentTheme(Ramp ramp = Ramp::blueToRed);

/// Gives a new window the size that it wants, or as much as its screen has room for.
void resizeOnScreen(QWidget& window, QSize wanted);

/// Moves a window that is about to be shown to where it covers least of `other`, on its screen.
void moveClearOf(QWidget& window, const QWidget& other);

} // namespace faro::ui
