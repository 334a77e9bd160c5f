#pragma once

#include "views.h"

#include <QPageLayout>
#include <QPageRanges>

class QIODevice;
class QPagedPaintDevice;

namespace faro::ui {

inline constexpr int mostPages = 500;

/// Returns a page layout on Letter paper in the countries that use it, and on A4 elsewhere.
QPageLayout usualPaper(QPageLayout::Orientation orientation);

/// Pages that are made one at a time, since their number and layout depend on the paper.
struct Printout {
    /// The document's title, which also heads any page that has no title of its own.
    QString title;
    /// `room` is the space below the heading of each page, in pixels at 96 to the inch.
    std::function<int(QSizeF room)> pageCount;
    /// Making or painting the page may throw Cancelled after a stop request.
    std::function<PrintedPage(QSizeF room, int index, const std::stop_token& stop)> page;
    QPageLayout paper = usualPaper(QPageLayout::Landscape);
    QPageRanges chosenPages{}; ///< If it is empty, all the pages are printed.
    bool lastPageFirst = false;
    QString shortTitle{}; ///< Names the file, if `title` is too long for that.
};

/// These return a name for a file, without an extension, such as "crib-sheet-mnemonica".
QString fileNameFor(const QString& title);
inline QString suggestedFileName(const Printout& printout)
{
    return fileNameFor(printout.shortTitle.isEmpty() ? printout.title : printout.shortTitle);
}

/// Paints each chosen page under its heading, using the device's own paper size. Throws Cancelled,
/// or InputError if the printout has more than mostPages pages.
void paintPages(QPagedPaintDevice& paper, const Printout& printout, const FigureWork& work = {});

/// Writes the pages that paintPages would paint to a PDF.
void writePages(QIODevice& file, const Printout& printout, const FigureWork& work = {});

} // namespace faro::ui
