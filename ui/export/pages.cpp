#include "pages.h"

#include "display_text.h"
#include "files.h"
#include "paint/text_painter.h"

#include <faro/message.h>

#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QScopeGuard>

#include <algorithm>
#include <vector>

namespace faro::ui {
namespace {

constexpr double headingHeight = 50;

void paintHeading(QPainter& painter, const PrintedPage& page, double width, int index, int count)
{
    const Theme theme = makeTheme();
    paintLine(painter, {6, 0, width - 160, 24}, page.title, {17, theme.ink, Qt::AlignLeft, true});
    paintLine(painter, {6, 24, width - 12, 20}, page.subtitle, {13, theme.mutedInk});
    if (count > 1)
        paintLine(painter, {0, 0, width - 6, 24}, Tr::tr("Page %1 of %2").arg(index + 1).arg(count),
                  {12, theme.mutedInk, Qt::AlignRight});
}

void paintBelowHeading(QPainter& painter, const PrintedPage& page, double width)
{
    painter.save();
    const auto restoring = qScopeGuard([&] { painter.restore(); });
    const double scale = width / page.size.width();
    painter.translate(0, headingHeight);
    painter.fillRect(QRect({}, (page.size * scale).toSize()), makeTheme().panel);
    // A PDF would otherwise hold the cells of a dense deck as a JPEG, which is blurred and larger.
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    painter.scale(scale, scale);
    page.paint(painter);
}

/// Returns the indices of the chosen pages, counted from 0, in the order of printing.
std::vector<int> pagesToPaint(const Printout& printout, int count)
{
    if (count > mostPages)
        throw InputError(message("That is too long to print: the limit is %1 page(s).",
                                 std::uint64_t{mostPages}));
    std::vector<int> indices;
    for (int index = 0; index < count; ++index) {
        if (printout.chosenPages.isEmpty() || printout.chosenPages.contains(index + 1))
            indices.push_back(index);
    }
    if (indices.empty())
        throw InputError(message("The chosen pages come after the last, which is page %1.",
                                 static_cast<std::uint64_t>(count)));
    if (printout.lastPageFirst)
        std::ranges::reverse(indices);
    return indices;
}

} // namespace

QString fileNameFor(const QString& title)
{
    static const QRegularExpression betweenWords(R"([^\p{L}\p{M}\p{N}]+)");
    return title.left(60).toLower().split(betweenWords, Qt::SkipEmptyParts).join('-');
}

QPageLayout usualPaper(QPageLayout::Orientation orientation)
{
    // The countries are those of Unicode's CLDR. Qt has neither them nor LC_PAPER.
    static const QStringList usingLetter =
        QString("BZ CA CL CO CR GT MX NI PA PH PR SV US VE").split(' ');
    const QString all = qEnvironmentVariable("LC_ALL");
    const QString named = all.isEmpty() ? qEnvironmentVariable("LC_PAPER") : all;
    const QLocale locale = named.contains('_') ? QLocale(named) : QLocale();
    const bool isLetter = usingLetter.contains(QLocale::territoryToCode(locale.territory()));
    return {QPageSize(isLetter ? QPageSize::Letter : QPageSize::A4),
            orientation,
            {10, 10, 10, 10},
            QPageLayout::Millimeter};
}

void paintPages(QPagedPaintDevice& paper, const Printout& printout, const FigureWork& work)
{
    const double scale = paper.logicalDpiX() / 96.0;
    const QSizeF room(paper.width() / scale, paper.height() / scale - headingHeight);
    const int count = printout.pageCount(room);
    const std::vector<int> indices = pagesToPaint(printout, count);

    QPainter painter(&paper);
    if (!painter.isActive())
        throw FileError(message("The printer or its file could not be opened."));
    painter.scale(scale, scale);
    for (double painted = 0; const int index : indices) {
        throwIfCancelled(work.stop);
        if (painted++ > 0 && !paper.newPage())
            throw FileError(message("The printer or its file did not take page %1.",
                                    static_cast<std::uint64_t>(index) + 1));
        PrintedPage page = printout.page(room, index, work.stop);
        page.title = page.title.isEmpty() ? printout.title : page.title;
        paintHeading(painter, page, room.width(), index, count);
        paintBelowHeading(painter, page, room.width());
        if (work.progress)
            work.progress(painted / static_cast<double>(indices.size()));
    }
    if (!painter.end())
        throw FileError(message("The printer or its file did not take the pages."));
}

void writePages(QIODevice& file, const Printout& printout, const FigureWork& work)
{
    QPdfWriter pdf(&file);
    pdf.setCreator("Faro");
    pdf.setTitle(printout.title);
    pdf.setResolution(96);
    pdf.setPageLayout(printout.paper);
    paintPages(pdf, printout, work);
}

} // namespace faro::ui
