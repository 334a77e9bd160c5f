#include "text_painter.h"

#include <QFontMetricsF>
#include <QPainter>

namespace faro::ui {
namespace {

QFont fontFor(const QPainter& painter, double size, bool bold)
{
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(size)));
    font.setBold(bold);
    return font;
}

void paintText(QPainter& painter, const QRectF& box, const QString& text, const TextStyle& style,
               int flags)
{
    painter.setFont(fontFor(painter, style.size, style.bold));
    painter.setPen(style.color);
    painter.drawText(
        box, flags | Qt::TextDontClip | static_cast<int>(style.alignment | Qt::AlignVCenter), text);
}

} // namespace

double textWidth(const QPainter& painter, const QString& text, const TextStyle& style)
{
    return QFontMetricsF(fontFor(painter, style.size, style.bold)).horizontalAdvance(text);
}

void paintLine(QPainter& painter, const QRectF& box, const QString& text, const TextStyle& style)
{
    const QFontMetricsF metrics(fontFor(painter, style.size, style.bold));
    paintText(painter, box, metrics.elidedText(text, Qt::ElideRight, box.width() + 1), style,
              Qt::TextSingleLine);
}

void paintParagraph(QPainter& painter, const QRectF& box, const QString& text,
                    const TextStyle& style)
{
    paintText(painter, box, text, style, Qt::TextWordWrap);
}

void paintLabel(QPainter& painter, const QRectF& box, const QString& text, double size, QRgb color)
{
    constexpr double narrowest = 0.75;
    constexpr double smallest = 8;
    QFont font = fontFor(painter, size, true);
    double width = QFontMetricsF(font).horizontalAdvance(text);
    QString shown = text;
    if (const double room = box.width() / narrowest; width > room) {
        const double smaller = std::max(std::floor(size * room / width), std::min(smallest, size));
        font = fontFor(painter, smaller, true);
        shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, room * 1.12);
        width = QFontMetricsF(font).horizontalAdvance(shown);
    }
    painter.setFont(font);
    painter.setPen(QColor(color));
    const double baseline = box.center().y() + font.pixelSize() * 0.365;
    if (width <= box.width()) {
        painter.drawText(QPointF(box.center().x() - width / 2, baseline), shown);
        return;
    }
    // Few different scales, as each has a cache of glyphs of its own.
    const double scale = std::max(std::floor(box.width() / width * 12), 1.0) / 12;
    const QTransform before = painter.transform();
    painter.translate(box.center().x(), baseline);
    painter.scale(scale, 1);
    painter.drawText(QPointF(-width / 2, 0), shown);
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
