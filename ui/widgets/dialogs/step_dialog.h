#pragma once

#include "session.h"

class QMenu;
class QWidget;

namespace faro::ui {

/// Adds a move to the routine, asking first for its numbers if it takes any.
void addMove(QWidget* parent, Session& session, const Move& move);

/// As addMove, but it always asks, so that the move can be repeated, undone or made on a packet.
void openNewStepDialog(QWidget* parent, Session& session, const Move& move);

void openStepDialog(QWidget* parent, Session& session, std::size_t index);

/// An item for each move, by its group.
void fillAddMenu(QMenu& menu, QWidget* parent, Session& session);

} // namespace faro::ui
