#pragma once

#include "session.h"

#include <QPoint>

class QWidget;

namespace faro::ui {

// What the hands do to a card on the stage. Positions are in the order that the stage reports.

/// Adds a `move` step; before the first step, it changes the starting order.
void dragCard(QWidget* window, Session& session, Index from, Index to);

void showCardMenu(QWidget* window, Session& session, Index card, Index position, QPoint place);

} // namespace faro::ui
