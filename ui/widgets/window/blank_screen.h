#pragma once

class QWidget;

namespace faro::ui {

/// Covers the window with black until the next key or click, which does nothing else.
void blankScreen(QWidget& window);

} // namespace faro::ui
