#pragma once

#include "session.h"

class QMenu;
class QWidget;

namespace faro::ui {

/// Adds a move to the routine, asking first for its numbers if it takes any.
void addMove(QWidget* parent, Session& session, const Move& move);

/// Adds a move as addMove does, but always opens the dialog, so that the move can be repeated,
/// inverted or applied to a packet.
void openNewStepDialog(QWidget* parent, Session& session, const Move& move);

void openStepDialog(QWidget* parent, Session& session, std::size_t index);

/// Adds a menu item for each move, arranged by group.
void fillAddMenu(QMenu& menu, QWidget* parent, Session& session);

} // namespace faro::ui
