#pragma once

#include "clock.h"

class QObject;
class QWidget;

namespace faro::ui {

/// For as long as `owner` lives, a key that is held down acts at most five times in two seconds,
/// unless it only types or moves a cursor. A key repeats some thirty times a second, and nearly any
/// other key can change the whole picture, which must not flash more than three times a second
/// (WCAG 2.3.1). A fresh press always acts at once.
void slowHeldKeys(QObject& owner, const Clock& clock);

/// Sets whether Left and Right repeat at full speed in the widget, where each changes only a
/// little.
void setArrowsRepeatFreely(QWidget& widget, bool freely);

} // namespace faro::ui
