#pragma once

#include "session.h"

#include <QPoint>

class QWidget;

namespace faro::ui {

// Moves that the user makes directly on a card on the stage. Positions refer to the order at the
// reported step.

/// Moves a card by adding a `move` step to the routine. At step 0, it changes the starting order
/// instead.
void dragCard(QWidget* window, Session& session, Index from, Index to);

void showCardMenu(QWidget* window, Session& session, Index card, Index position, QPoint place);

} // namespace faro::ui
