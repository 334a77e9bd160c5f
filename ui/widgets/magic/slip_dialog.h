#pragma once

#include "session.h"

#include <optional>

class QWidget;

namespace faro::ui {

/// Asks for the order of the user's real deck, or a part of it, and says which slips in performing
/// the routine would produce it. If the user does not say how many moves were made, the dialog
/// works that out. The order is initially `held` or, without that, the order that the deck should
/// be in. The routine must not be random, and the timeline must be quick (see Timeline::isQuick).
void openSlipDialog(QWidget* parent, Session& session, const std::optional<Deck>& held = {});

} // namespace faro::ui
