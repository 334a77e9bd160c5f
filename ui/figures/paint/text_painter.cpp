#include "paint/text_painter.h"

#include "paint/remembered.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QStaticText>
#include <QTextOption>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace faro::ui {
namespace {

QFont fontFor(const QPainter& painter, double size, bool bold)
{
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(size)));
    font.setBold(bold);
    return font;
}

/// One line of text that is ready to draw. Shaping takes longer than drawing, and a frame may have
/// a thousand texts, so lines are remembered. Their copies share their glyphs.
struct Line {
    QFont font;
    QStaticText text;
    double width = 0;
    double ascent = 0;
    double height = 0;
};

Line shapeLine(const QFont& font, QString text)
{
    const QFontMetricsF metrics(font);
    Line line{font, QStaticText(text.replace('\n', ' ')), metrics.horizontalAdvance(text),
              metrics.ascent(), metrics.height()};
    line.text.setTextFormat(Qt::PlainText);
    return line;
}

Line lineFor(const QPainter& painter, const QString& text, const TextStyle& style)
{
    return remembered(std::tuple(qRound(style.size), style.bold, text),
                      [&] { return shapeLine(fontFor(painter, style.size, style.bold), text); });
}

void drawShaped(QPainter& painter, QPointF corner, const Line& line, const QColor& color)
{
    if (painter.font() != line.font)
        painter.setFont(line.font);
    painter.setPen(color);
    painter.drawStaticText(corner, line.text);
}

struct Label {
    Line line;
    double narrowing = 1;
};

Label fitLabel(const QPainter& painter, const QString& text, int size, double room)
{
    constexpr double narrowest = 0.7;
    constexpr double smallest = 8;
    Line line = shapeLine(fontFor(painter, size, true), text);
    if (const double most = room / narrowest; line.width > most) {
        const QFont font = fontFor(
            painter,
            std::max(std::floor(size * most / line.width), std::min<double>(smallest, size)), true);
        // An ellipsis would leave nothing of a label such as "10".
        line = shapeLine(font, text.size() <= 2 ? text
                                                : QFontMetricsF(font).elidedText(
                                                      text, Qt::ElideRight, most * 1.12));
    }
    // Few different scales, as each has a cache of glyphs of its own.
    return {line, line.width > room ? std::max(std::floor(room / line.width * 12), 1.0) / 12 : 1};
}

QTextOption usersWrapping(const QString& text)
{
    QTextOption option(Qt::AlignLeading | Qt::AlignVCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    return option;
}

/// Returns `style` in the largest whole size, down to `smallest`, that `fits`.
template <class Fits>
TextStyle shrunk(TextStyle style, double smallest, const Fits& fits)
{
    style.size = std::round(style.size);
    while (style.size > smallest && !fits(style))
        --style.size;
    return style;
}

} // namespace

double textWidth(const QPainter& painter, const QString& text, const TextStyle& style)
{
    return lineFor(painter, text, style).width;
}

TextStyle fitted(const QPainter& painter, const QString& text, TextStyle style, double width,
                 double smallest)
{
    return shrunk(style, smallest,
                  [&](const TextStyle& tried) { return textWidth(painter, text, tried) <= width; });
}

void paintLine(QPainter& painter, const QRectF& box, const QString& text, const TextStyle& style)
{
    Line line = lineFor(painter, text, style);
    if (const double room = box.width() + 1; line.width > room)
        line = lineFor(painter, QFontMetricsF(line.font).elidedText(text, Qt::ElideRight, room),
                       style);
    QRectF place(box.left(), box.center().y() - line.height / 2, line.width, line.height);
    if (style.alignment == Qt::AlignRight)
        place.moveRight(box.right());
    else if (style.alignment == Qt::AlignHCenter)
        place.moveCenter(box.center());
    drawShaped(painter, place.topLeft(), line, style.color);
}

void paintParagraph(QPainter& painter, const QRectF& box, const QString& text,
                    const TextStyle& style)
{
    painter.setFont(fontFor(painter, style.size, style.bold));
    painter.setPen(style.color);
    painter.setLayoutDirection(Qt::LayoutDirectionAuto); // A picture is never mirrored.
    painter.drawText(box,
                     Qt::TextWordWrap | Qt::TextDontClip | Qt::AlignAbsolute
                         | static_cast<int>(style.alignment | Qt::AlignVCenter),
                     text);
}

double paintFittedParagraph(QPainter& painter, const QRectF& box, const QString& text,
                            TextStyle style)
{
    const auto heightIn = [&](const TextStyle& tried) {
        return QFontMetricsF(fontFor(painter, tried.size, tried.bold))
            .boundingRect({0, 0, box.width(), 0}, Qt::TextWordWrap, text)
            .height();
    };
    style.size = std::max(style.size, smallestFittedType);
    style = shrunk(style, smallestFittedType,
                   [&](const TextStyle& tried) { return heightIn(tried) <= box.height(); });
    const double height = heightIn(style);
    const bool isAtTop = style.alignment.testFlag(Qt::AlignTop);
    style.alignment.setFlag(Qt::AlignTop, false);
    paintParagraph(painter, isAtTop ? QRectF(box.topLeft(), QSizeF(box.width(), height)) : box,
                   text, style);
    return height;
}

double usersParagraphHeight(QPainter& painter, const QString& text, const TextStyle& style,
                            double width)
{
    painter.setFont(fontFor(painter, style.size, style.bold));
    return std::ceil(painter.boundingRect({0, 0, width, 1}, text, usersWrapping(text)).height());
}

void paintUsersParagraph(QPainter& painter, const QRectF& box, const QString& text,
                         const TextStyle& style)
{
    painter.setFont(fontFor(painter, style.size, style.bold));
    painter.setPen(style.color);
    painter.drawText(box, text, usersWrapping(text));
}

TextStyle fittedToParagraph(QPainter& painter, const QString& text, const TextStyle& style,
                            QSizeF room, double smallest)
{
    return shrunk(style, smallest, [&](const TextStyle& tried) {
        return usersParagraphHeight(painter, text, tried, room.width()) <= room.height();
    });
}

void paintLabel(QPainter& painter, const QRectF& box, const QString& text, double size, QRgb color)
{
    const int pixels = qRound(size);
    const auto room = static_cast<int>(box.width());
    const auto [line, narrowing] = remembered(
        std::tuple(pixels, room, text), [&] { return fitLabel(painter, text, pixels, room); });
    const QPointF corner(-line.width / 2, line.font.pixelSize() * 0.365 - line.ascent);
    if (narrowing == 1) {
        drawShaped(painter, box.center() + corner, line, color);
        return;
    }
    const QTransform before = painter.transform();
    painter.translate(box.center());
    painter.scale(narrowing, 1);
    drawShaped(painter, corner, line, color);
    painter.setTransform(before);
}

void paintTurnedLabel(QPainter& painter, const QRectF& box, const QString& text, double size,
                      QRgb color)
{
    const QTransform before = painter.transform();
    painter.translate(box.topRight());
    painter.rotate(90);
    const double length = std::min(box.height(), textWidth(painter, text, {size, {}, {}, true}));
    paintLabel(painter, {0, 0, length, box.width()}, text, size, color);
    painter.setTransform(before);
}

} // namespace faro::ui
