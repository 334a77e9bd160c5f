#pragma once

#include "session.h"

class QWidget;

// The magician's tools. Each opens a dialog, for a session whose deck is on the stage.
namespace faro::ui {

void openPlaceDialog(QWidget* parent, Session& session);
void openSetUpDialog(QWidget* parent, Session& session);
void openDealDialog(QWidget* parent, Session& session, int players = 4);
void openCardToTopDialog(QWidget* parent, Session& session);

/// Adds a move to the routine, asking first for its number if it takes one.
void addMove(QWidget* parent, Session& session, const Move& move);

} // namespace faro::ui
