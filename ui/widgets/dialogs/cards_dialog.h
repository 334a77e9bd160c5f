#pragma once

#include "dialogs/list_dialog.h"
#include "document.h"

namespace faro::ui {

/// Opens an empty dialog that sets the document's cards.
ListDialog& openCardsDialog(QWidget* parent, Document& document);

/// Opens that dialog on the user's own list, with a choice among those that are kept.
void openMyListDialog(QWidget* parent, Document& document);

} // namespace faro::ui
