#pragma once

#include "frame.h"

#include <QStringList>

#include <cstddef>

// The text of the Cycles tab.
namespace faro::ui {

/// Returns paragraphs of plain text on the rings, the modulus and the orders
/// that perfect shuffles can reach. The routine must be fixed.
QStringList cyclesNotes(const Frame& frame);

/// Returns the notes as HTML, followed by other deck sizes with the same count, each a link to
/// "size:N". It is empty while the answer is hidden, and for a random routine.
QString cyclesHtml(const Frame& frame);

/// Returns the heading of the list of cycles. The frame must have cycles.
QString cyclesHeading(const Frame& frame);

/// Returns a line for each of the first `most` cycles, shortening the long ones. The frame must
/// have cycles.
QStringList cycleLines(const Frame& frame, std::size_t most);

} // namespace faro::ui
