#pragma once

#include "session.h"
#include "views.h"

class QWidget;

namespace faro::ui {

/// Creates the tab for a view. Most tabs hold only the view's figure. A slow figure is made on a
/// worker thread when its tab is first shown.
QWidget* makeTab(Session& session, const ViewSpec& view);

} // namespace faro::ui
