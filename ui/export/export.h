#pragma once

#include "pages.h"
#include "views.h"

namespace faro::ui {

enum class ExportFormat { png, svg, pdf, gif };

/// By its extension, in any letter case. Throws InputError.
ExportFormat exportFormatOf(const QString& path);

inline constexpr int narrowestPicture = 16;
inline constexpr int largestPicture = 16'384; ///< Pixels a side.

inline constexpr int mostFrames = 3'000;

struct ExportRequest {
    QString path;
    ViewSpec view;
    Frame frame; ///< It has a timeline.
    int width = 1200;
};

/// The view, made ready for paper. It may take seconds. Throws InputError or Cancelled.
Printout printoutOf(const ViewSpec& view, Frame frame, const FigureWork& work = {});

/// Writes the view through the figure that paints it on screen. A GIF is the animated stage, and
/// History as a PDF is a crib sheet. Both take the whole way home for a single fixed move or a
/// routine that repeats, and otherwise the rounds up to the playhead's; with the answer hidden,
/// only what has been played. Any thread may call this, once there is a QGuiApplication. Throws
/// InputError, FileError or Cancelled, leaving any old file whole.
void exportView(const ExportRequest& request, const FigureWork& work = {});

} // namespace faro::ui
