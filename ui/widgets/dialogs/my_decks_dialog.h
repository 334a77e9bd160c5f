#pragma once

#include "session.h"

class QWidget;

namespace faro::ui {

/// Edits, renames and deletes the user's decks, starting with the one on the stage. A list that
/// only the document holds can be edited and kept there too.
void openMyDecksDialog(QWidget* parent, Session& session);

/// Whether that dialog has anything to show.
bool hasDecksToEdit(const Session& session);

} // namespace faro::ui
