#pragma once

#include "frame.h"

#include <QStringList>

// The Cycles tab's words.
namespace faro::ui {

/// "Why 300?" and the answer, as HTML. Another size is a link to "size:N".
QString whyHtml(const Frame& frame);

/// These two need a frame that has cycles.
QString cyclesHeading(const Frame& frame);

/// A line for each of the first `most` cycles, shortened if long.
QStringList cycleLines(const Frame& frame, std::size_t most);

} // namespace faro::ui
