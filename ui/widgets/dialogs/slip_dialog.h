#pragma once

#include "session.h"

#include <optional>

class QWidget;

namespace faro::ui {

/// Asks for the order in the user's hands, and says which slips would give it. Unless the user says
/// how many moves were made, it finds that out. The order starts out as `held`, or else as it
/// should be. The routine is a fixed one, on a quick timeline.
void openSlipDialog(QWidget* parent, Session& session, const std::optional<Deck>& held = {});

} // namespace faro::ui
