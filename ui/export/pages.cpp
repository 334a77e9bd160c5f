#include "pages.h"

#include "display_text.h"
#include "export.h"
#include "paint/text_painter.h"
#include "picture.h"

#include <faro/cancel.h>

#include <QPainter>
#include <QPdfWriter>

namespace faro::ui {
namespace {

constexpr double headingHeight = 50;

void paintHeading(QPainter& painter, const Page& page, double width, int index, int count)
{
    const Theme& theme = page.frame.theme;
    paintLine(painter, {6, 0, width - 160, 24}, page.title, {17, theme.ink, Qt::AlignLeft, true});
    paintLine(painter, {6, 24, width - 12, 20}, page.subtitle, {13, theme.mutedInk});
    if (count > 1)
        paintLine(painter, {0, 0, width - 6, 24}, Tr::tr("Page %1 of %2").arg(index + 1).arg(count),
                  {12, theme.mutedInk, Qt::AlignRight});
}

} // namespace

void paintPages(QPagedPaintDevice& paper, const FigurePointer& figure, Frame frame,
                const FigureWork& work)
{
    const double scale = paper.logicalDpiX() / 96.0;
    const QSizeF room(paper.width() / scale, paper.height() / scale - headingHeight);
    const int count = figure->pageCount(frame, room);
    if (count > mostPages)
        throw InputError(
            message("That is too long to print: the limit is %1 pages.", std::uint64_t{mostPages}));

    frame.theme = makeTheme(false, frame.theme.ramp); // Paper is white.
    QPainter painter(&paper);
    painter.scale(scale, scale);
    for (int index = 0; index < count; ++index) {
        throwIfCancelled(work.stop);
        if (index > 0)
            paper.newPage();
        const Page page = figure->page(frame, room, index);
        paintHeading(painter, page, room.width(), index, count);
        painter.translate(0, headingHeight);
        Picture{figure, page.frame, figure->home(page.frame, page.size),
                room.width() / page.size.width()}
            .paint(painter);
        painter.translate(0, -headingHeight);
        if (work.progress)
            work.progress((index + 1.0) / count);
    }
}

void writePages(QIODevice& file, const FigurePointer& figure, const Frame& frame,
                const FigureWork& work)
{
    QPdfWriter pdf(&file);
    pdf.setCreator("Faro");
    pdf.setResolution(96);
    pdf.setPageLayout(QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Landscape,
                                  {10, 10, 10, 10}, QPageLayout::Millimeter));
    paintPages(pdf, figure, frame, work);
}

} // namespace faro::ui
