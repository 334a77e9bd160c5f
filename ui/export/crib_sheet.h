#pragma once

#include "views.h"

class QIODevice;

namespace faro::ui {

/// History of the frame's span, on as many A4 pages as it needs, each headed by the routine. Throws
/// InputError past mostPages.
void writeCribSheet(QIODevice& file, Frame frame, const FigureWork& work);

} // namespace faro::ui
