#pragma once

#include "session.h"

class QWidget;

// The magician's tools. Each function opens a dialog that works on the deck on the session's stage.
namespace faro::ui {

void openSetUpDialog(QWidget* parent, Session& session);
/// Opens the dialog that deals hands. Without `players`, it uses the same numbers of players and
/// cards as last time.
void openDealDialog(QWidget* parent, Session& session, std::optional<int> players = {});

} // namespace faro::ui
