#pragma once

class QWidget;

namespace faro::ui {

class BingoCaller;

/// Prints the players' cards, or saves them as a PDF. The caller remembers the set.
void openPlayerCardsDialog(QWidget* parent, BingoCaller& caller);

} // namespace faro::ui
