#pragma once

#include "pages.h"
#include "views.h"

namespace faro::ui {

enum class ExportFormat { png, svg, pdf, gif };

/// Returns the format that the path's extension names, ignoring case. Throws InputError for any
/// other extension.
ExportFormat exportFormatOf(const QString& path);

inline constexpr int narrowestPicture = 16;
inline constexpr int largestPicture = 16'384; ///< The largest width or height, in pixels.

inline constexpr int mostFrames = 3'000;

struct ExportRequest {
    QString path;
    ViewSpec view;
    Frame frame; ///< The frame must have a timeline.
    int width = 1200;
};

/// Prepares a view for printing, which may take seconds. Throws InputError or Cancelled.
Printout printoutOf(const ViewSpec& view, Frame frame, const FigureWork& work = {});

/// Writes the view to a file, using the same figure that paints it on screen. A GIF shows the
/// animated stage, and History as a PDF is a crib sheet. For a single fixed move or a routine that
/// repeats, both cover every step until the deck is back in order. Otherwise they run to the end of
/// the playhead's round. If the answer is hidden, they cover only what has been played. Any thread
/// may call this once a QGuiApplication exists. Throws InputError, FileError or Cancelled, and then
/// leaves any existing file intact.
void exportView(const ExportRequest& request, const FigureWork& work = {});

} // namespace faro::ui
