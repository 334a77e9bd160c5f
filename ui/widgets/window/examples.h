#pragma once

#include "plan.h"
#include "session.h"

#include <QString>

class QWidget;

namespace faro::ui {

/// An entry of Help ▸ Examples.
struct Example {
    QString name;
    Plan plan;
    QString remark{}; ///< What to do, or to look at.
    int step = 0;     ///< Where the playhead is put.
    std::optional<Card> followed{};
    std::optional<int> players{}; ///< To deal to.
    QString tab = "history";      ///< The key of the view that it is about.
    void (*openTool)(QWidget* window, Session& session) = nullptr;
};

std::vector<Example> examples();

} // namespace faro::ui
