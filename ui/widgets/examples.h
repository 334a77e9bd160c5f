#pragma once

#include "plan.h"

#include <QString>

namespace faro::ui {

/// An entry of Help ▸ Examples.
struct Example {
    QString name;
    Plan plan;
    int step = 0; ///< Where the playhead is put.
};

std::vector<Example> examples();

} // namespace faro::ui
