#pragma once

#include "dialogs/list_dialog.h"
#include "session.h"

// Dialogs that put a list of cards on the stage.
namespace faro::ui {

/// For a list that is typed or pasted. When it is used, it goes into My decks too.
void openNewDeckDialog(QWidget* parent, Session& session, const QString& text = {});

/// For a list from a file, which only the document holds.
void openFileListDialog(QWidget* parent, Session& session, const Source& source);

/// The action of those dialogs. It throws InputError if the routine does not suit the deck, and
/// when it is called again it takes the deck all the same, with an out-shuffle.
std::function<void(const Deck&)> deckSetter(Document& document);

} // namespace faro::ui
