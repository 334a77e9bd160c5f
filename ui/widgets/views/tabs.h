#pragma once

#include "session.h"
#include "views.h"

class QWidget;

namespace faro::ui {

/// The tab for a view. Most are just its figure, made on a worker when the tab is first shown.
QWidget* makeTab(Session& session, const ViewSpec& view);

} // namespace faro::ui
