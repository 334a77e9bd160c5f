#include "picture.h"

#include "export.h"
#include "files.h"

#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace faro::ui {

void Picture::paint(QPainter& painter) const
{
    painter.save();
    painter.fillRect(QRect({}, pixels()), frame.theme.panel);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    figure->paint(painter, frame, viewport);
    painter.restore();
}

QImage Picture::image() const
{
    QImage result(pixels(), QImage::Format_RGB32);
    if (result.isNull())
        throw FileError(message("There is not enough memory for this picture."));
    QPainter painter(&result);
    paint(painter);
    return result;
}

Picture pictureOf(const FigurePointer& figure, const Frame& frame, int width)
{
    const double layoutWidth = std::clamp(width, 720, 1600);
    const double scale = width / layoutWidth;
    const double height = figure->heightFor(frame, layoutWidth, largestPicture / scale);
    if (width > largestPicture || height * scale > largestPicture) {
        throw InputError(message("The picture would be %1 by %2 pixels: the limit is %3 a side. A "
                                 "long History fits in a PDF.",
                                 static_cast<std::uint64_t>(width),
                                 static_cast<std::uint64_t>(height * scale),
                                 std::uint64_t{largestPicture}));
    }
    return {figure, frame, figure->home(frame, {layoutWidth, height}), scale};
}

void writePng(QIODevice& file, const Picture& picture)
{
    if (!picture.image().save(&file, "PNG"))
        throw FileError(
            message("The picture could not be written: %1.", file.errorString().toStdString()));
}

void writeSvg(QIODevice& file, const Picture& picture)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setTitle("Faro");
    svg.setResolution(96);
    svg.setSize(picture.pixels());
    svg.setViewBox(QRect({}, picture.pixels()));
    // Qt 6.4 escapes the text that is drawn, but not the description.
    svg.setDescription(picture.figure->describe(picture.frame).toHtmlEscaped());
    QPainter painter(&svg);
    picture.paint(painter);
}

void writePdf(QIODevice& file, const Picture& picture)
{
    QPdfWriter pdf(&file);
    pdf.setCreator("Faro");
    pdf.setResolution(96);
    pdf.setPageSize(
        QPageSize(QSizeF(picture.pixels()) / 96, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    picture.paint(painter);
}

} // namespace faro::ui
