#pragma once

#include "session.h"

class QWidget;

namespace faro::ui {

// Dialogs that name cards of the deck on the stage.

void openFollowDialog(QWidget* parent, Session& session);
void openMarkDialog(QWidget* parent, Session& session);
void openCardToTopDialog(QWidget* parent, Session& session);

/// Keeps the order on the stage under a name.
void openKeepOrderDialog(QWidget* parent, Session& session);

/// The followed card, or else the top one, as it would be typed.
QString suggestedCard(const Session& session);

} // namespace faro::ui
