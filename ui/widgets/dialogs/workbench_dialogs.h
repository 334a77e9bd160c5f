#pragma once

#include "session.h"

class QWidget;

// The magician's tools. Each opens a dialog, for a session whose deck is on the stage.
namespace faro::ui {

void openPlaceDialog(QWidget* parent, Session& session);
void openSetUpDialog(QWidget* parent, Session& session);
/// With no `players`, it deals as it last did.
void openDealDialog(QWidget* parent, Session& session, std::optional<int> players = {});

} // namespace faro::ui
