#pragma once

#include "session.h"

class QWidget;

namespace faro::ui {

/// Opens a dialog that edits, renames and deletes the user's decks, starting with the one on the
/// stage. A list that exists only in the document can also be edited there and added to My decks.
void openMyDecksDialog(QWidget* parent, Session& session);

/// Returns true if the My decks dialog would have anything to show.
bool hasDecksToEdit(const Session& session);

} // namespace faro::ui
