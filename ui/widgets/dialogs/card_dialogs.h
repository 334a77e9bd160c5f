#pragma once

#include "session.h"

class QWidget;

namespace faro::ui {

// Dialogs in which the user names cards of the deck on the stage.

void openFollowDialog(QWidget* parent, Session& session);
void openMarkDialog(QWidget* parent, Session& session);
void openCardToTopDialog(QWidget* parent, Session& session);

/// Opens a dialog that saves the order on the stage under a name.
void openKeepOrderDialog(QWidget* parent, Session& session);

/// Returns the label of the followed card, or of the top card if none is followed, as the user
/// would type it.
QString suggestedCard(const Session& session);

} // namespace faro::ui
