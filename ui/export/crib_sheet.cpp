#include "crib_sheet.h"

#include "display_text.h"
#include "export.h"
#include "paint/text_painter.h"
#include "picture.h"
#include "tabs/history_figure.h"

#include <faro/cancel.h>
#include <faro/stacks.h>

#include <QPainter>
#include <QPdfWriter>

namespace faro::ui {
namespace {

constexpr double headerHeight = 50;
constexpr double rowHeight = 34;

QString deckText(const Frame& frame)
{
    const auto match = recognizeStack(frame.deck);
    const QString deck = match ? translated(match->description())
                               : Tr::tr("%1 cards").arg(numberText(frame.deck.size()));
    if (!frame.cycles())
        return Tr::tr("%1, with seed %2").arg(deck, QString::number(frame.seed));
    return Tr::tr("%1: cycle count %2").arg(deck, numberText(frame.cycles()->order()));
}

void paintHeader(QPainter& painter, const Frame& frame, double width, int page, int pages)
{
    const Theme& theme = frame.theme;
    paintLine(painter, {6, 0, width - 160, 24}, deckText(frame),
              {17, theme.ink, Qt::AlignLeft, true});
    paintLine(painter, {0, 0, width - 6, 24}, Tr::tr("Page %1 of %2").arg(page + 1).arg(pages),
              {12, theme.mutedInk, Qt::AlignRight});
    paintLine(painter, {6, 24, width - 12, 20},
              Tr::tr("Routine: %1").arg(QString::fromStdString(toString(frame.routine)).left(400)),
              {13, theme.mutedInk});
}

} // namespace

void writeCribSheet(QIODevice& file, Frame frame, const FigureWork& work)
{
    QPdfWriter pdf(&file);
    pdf.setCreator("Faro");
    pdf.setResolution(96);
    pdf.setPageLayout(QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Landscape,
                                  {10, 10, 10, 10}, QPageLayout::Millimeter));

    // The print gets smaller to keep the labels of a deck of up to some 110 cards.
    const double wanted = 300 + 19 * static_cast<double>(frame.deck.size());
    const double width = wanted <= 2400 ? std::max(wanted, 1100.0) : 1100;
    const double scale = pdf.width() / width;
    const auto rowsAPage = static_cast<int>(
        (pdf.height() / scale - headerHeight - 2 * HistoryFigure::padding) / rowHeight);
    const int rows = frame.span.steps + 1;
    const int pages = (rows + rowsAPage - 1) / rowsAPage;
    if (pages > mostPages)
        throw InputError(message("The crib sheet is too long: the limit is %1 pages.",
                                 std::uint64_t{mostPages}));

    frame.theme = makeTheme(false, frame.theme.ramp); // Paper is white.
    QPainter painter(&pdf);
    painter.scale(scale, scale);
    for (int page = 0; page < pages; ++page) {
        throwIfCancelled(work.stop);
        if (page > 0)
            pdf.newPage();
        const int onPage = std::min(rowsAPage, rows - page * rowsAPage);
        frame.span = {page * rowsAPage, onPage - 1};
        paintHeader(painter, frame, width, page, pages);
        painter.translate(0, headerHeight);
        Picture{std::make_shared<const HistoryFigure>(),
                frame,
                {{width, onPage * rowHeight + 2 * HistoryFigure::padding}}}
            .paint(painter);
        painter.translate(0, -headerHeight);
        if (work.progress)
            work.progress((page + 1.0) / pages);
    }
}

} // namespace faro::ui
