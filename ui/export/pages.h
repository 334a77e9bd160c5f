#pragma once

#include "views.h"

#include <QPageLayout>
#include <QPageRanges>

class QIODevice;
class QPagedPaintDevice;

namespace faro::ui {

inline constexpr int mostPages = 500;

/// Letter in the countries that use it, and otherwise A4.
QPageLayout usualPaper(QPageLayout::Orientation orientation);

/// A figure that is ready for paper.
struct Printout {
    FigurePointer figure;
    Frame frame;
    QString title; ///< The document's, and that of a page that has none of its own.
    QPageLayout paper = usualPaper(QPageLayout::Landscape);
    QPageRanges chosenPages{}; ///< Empty for all of them.
    bool lastPageFirst = false;
};

/// `count` cards of a set, from the one with the number `first`.
Printout bingoCardsPrintout(int balls, Seed seed, std::uint32_t first, std::uint32_t count);

/// Each chosen page under its heading, on the device's own paper. Throws InputError past mostPages,
/// or Cancelled.
void paintPages(QPagedPaintDevice& paper, const Printout& printout, const FigureWork& work = {});

/// Those pages as a PDF.
void writePages(QIODevice& file, const Printout& printout, const FigureWork& work = {});

} // namespace faro::ui
