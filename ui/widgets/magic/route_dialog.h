#pragma once

#include "session.h"

#include <functional>
#include <optional>

class QWidget;

namespace faro::ui {

/// Opens a dialog that finds a route from the order on the stage to another order, and adds the
/// route to the routine. If `goal` is given, it is offered first, under its name.
void openRouteDialog(QWidget* parent, Session& session, const std::optional<NamedDeck>& goal = {});

/// Opens the same dialog at its simplest goal, which takes the followed card to a position.
void openRouteDialogForOneCard(QWidget* parent, Session& session);

/// Opens a dialog that finds a route from `held` to `meant`, which have the same cards. It changes
/// nothing itself, and calls `use` only if the user accepts a route. `use` may throw InputError.
void openRouteBackDialog(QWidget* parent, const Deck& held, const Deck& meant,
                         std::function<void(const Routine&)> use);

} // namespace faro::ui
