#pragma once

#include "views.h"

class QIODevice;
class QPagedPaintDevice;

namespace faro::ui {

/// The figure's pages, each under its heading. Throws InputError past mostPages, or Cancelled.
void paintPages(QPagedPaintDevice& paper, const FigurePointer& figure, Frame frame,
                const FigureWork& work);

/// Those pages as a PDF, on A4 paper turned sideways.
void writePages(QIODevice& file, const FigurePointer& figure, const Frame& frame,
                const FigureWork& work);

} // namespace faro::ui
