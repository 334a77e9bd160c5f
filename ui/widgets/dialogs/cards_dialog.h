#pragma once

#include "dialogs/list_dialog.h"
#include "session.h"

// Dialogs that put a list of cards on the stage.
namespace faro::ui {

/// Opens a dialog for typing or pasting a list. When the list is used, it is also saved in My
/// decks.
void openNewDeckDialog(QWidget* parent, Session& session, const QString& text = {});

/// Opens a dialog for a list read from a file. The list goes into the document, but not into My
/// decks.
void openFileListDialog(QWidget* parent, Session& session, const Source& source);

/// Returns the function with which these dialogs put a deck in the document. The first time that
/// the routine does not suit the deck, the function throws InputError. If it is called again, it
/// accepts the deck and replaces the routine with an out-shuffle.
std::function<void(const Deck&)> deckSetter(Document& document);

} // namespace faro::ui
