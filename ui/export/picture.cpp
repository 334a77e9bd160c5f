#include "picture.h"

#include "export.h"
#include "files.h"
#include "printable.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QScopeGuard>
#include <QSvgGenerator>

#include <new>

namespace faro::ui {

void Picture::paint(QPainter& painter) const
{
    painter.save();
    const auto restoring = qScopeGuard([&] { painter.restore(); });
    painter.fillRect(QRect({}, pixels()), frame.theme().panel);
    // A PDF would otherwise hold the cells of a dense deck as a JPEG, which is blurred and larger.
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    painter.scale(scale, scale);
    figure->paint(painter, frame, viewport);
}

QImage Picture::image() const
{
    QImage result(pixels(), QImage::Format_RGB32);
    if (result.isNull())
        throw std::bad_alloc();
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
    return {figure, frame, figure->initialViewport(frame, {layoutWidth, height}), scale};
}

void writePng(QIODevice& file, const Picture& picture)
{
    if (!picture.image().save(&file, "PNG"))
        throw FileError(
            message("The picture could not be written: %1.", file.errorString().toStdString()));
}

void writeSvg(QIODevice& file, const Picture& picture)
{
    QBuffer draft;
    QSvgGenerator svg;
    svg.setOutputDevice(&draft);
    svg.setTitle("Faro");
    svg.setResolution(96);
    svg.setSize(picture.pixels());
    svg.setViewBox(QRect({}, picture.pixels()));
    // Some versions of Qt escape the description and some do not, so it is put in afterwards.
    svg.setDescription("-");
    QPainter painter(&svg);
    picture.paint(painter);
    painter.end();

    QString text = QString::fromUtf8(draft.data()).remove('\r'); // Qt writes it in text mode.
    if (!text.endsWith("</svg>\n"))
        throw std::bad_alloc(); // A buffer has no other way to fail, and Qt does not say so.
    text.replace(R"(font-family="Sans Serif")", R"(font-family="sans-serif")");
    text.replace("<desc>-</desc>",
                 "<desc>" + picture.figure->describe(picture.frame).toHtmlEscaped() + "</desc>");
    file.write(printable(std::move(text), u"\t\n").toUtf8());
}

void writePdf(QIODevice& file, const Picture& picture, const QString& title)
{
    QPdfWriter pdf(&file);
    pdf.setTitle(title);
    pdf.setCreator("Faro");
    pdf.setResolution(96);
    pdf.setPageSize(
        QPageSize(QSizeF(picture.pixels()) / 96, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    picture.paint(painter);
}

} // namespace faro::ui
