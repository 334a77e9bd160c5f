#pragma once

#include "views.h"

#include <QPageLayout>

class QIODevice;
class QPagedPaintDevice;

namespace faro::ui {

inline constexpr int mostPages = 500;

/// A figure that is ready for paper.
struct Printout {
    FigurePointer figure;
    Frame frame;
    QString title; ///< The document's, and that of a page that has none of its own.
    QPageLayout::Orientation orientation = QPageLayout::Landscape;
};

Printout bingoCardsPrintout(int balls, Seed seed, std::uint32_t count);

/// Letter in the countries that use it, and otherwise A4.
QPageLayout usualPaper(QPageLayout::Orientation orientation);

/// Each page under its heading. Throws InputError past mostPages, or Cancelled.
void paintPages(QPagedPaintDevice& paper, const Printout& printout, const FigureWork& work = {});

/// Those pages as a PDF, on the usual paper.
void writePages(QIODevice& file, const Printout& printout, const FigureWork& work = {});

} // namespace faro::ui
