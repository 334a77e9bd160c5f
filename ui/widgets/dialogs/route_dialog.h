#pragma once

#include "session.h"

#include <optional>

class QWidget;

namespace faro::ui {

/// Finds a way from the order on the stage to another, and adds it as steps. `goal` is offered
/// first, under its name.
void openRouteDialog(QWidget* parent, Session& session, const std::optional<NamedDeck>& goal = {});

} // namespace faro::ui
