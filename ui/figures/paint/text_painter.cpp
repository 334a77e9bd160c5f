#include "paint/text_painter.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QStaticText>
#include <QThreadStorage>

#include <map>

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

/// A label that has been fitted to a width, and shaped.
struct Label {
    QFont font;
    QStaticText text{};
    double width = 0;
    double ascent = 0;
    double scale = 1;
};

Label fitLabel(const QPainter& painter, QString text, int size, double room)
{
    constexpr double narrowest = 0.7;
    constexpr double smallest = 8;
    Label label{fontFor(painter, size, true)};
    label.width = QFontMetricsF(label.font).horizontalAdvance(text);
    if (const double most = room / narrowest; label.width > most) {
        label.font = fontFor(
            painter,
            std::max(std::floor(size * most / label.width), std::min<double>(smallest, size)),
            true);
        text = QFontMetricsF(label.font).elidedText(text, Qt::ElideRight, most * 1.12);
        label.width = QFontMetricsF(label.font).horizontalAdvance(text);
    }
    // Few different scales, as each has a cache of glyphs of its own.
    if (label.width > room)
        label.scale = std::max(std::floor(room / label.width * 12), 1.0) / 12;
    label.ascent = QFontMetricsF(label.font).ascent();
    label.text.setTextFormat(Qt::PlainText);
    label.text.setText(text);
    return label;
}

/// Fitting and shaping take longer than drawing, and a frame may have a thousand labels.
const Label& labelFor(const QPainter& painter, const QString& text, int size, int room)
{
    using Key = std::tuple<int, int, QString>;
    static QThreadStorage<std::map<Key, Label>> caches; // Freed while Qt's fonts still exist.
    std::map<Key, Label>& cache = caches.localData();
    const Key key(size, room, text);
    if (const auto known = cache.find(key); known != cache.end())
        return known->second;
    if (cache.size() > 8000)
        cache.clear();
    return cache.emplace(key, fitLabel(painter, text, size, room)).first->second;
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
    const Label& label = labelFor(painter, text, qRound(size), static_cast<int>(box.width()));
    if (painter.font() != label.font)
        painter.setFont(label.font);
    painter.setPen(QColor(color));
    const QPointF corner(-label.width / 2, label.font.pixelSize() * 0.365 - label.ascent);
    if (label.scale == 1) {
        painter.drawStaticText(box.center() + corner, label.text);
        return;
    }
    const QTransform before = painter.transform();
    painter.translate(box.center());
    painter.scale(label.scale, 1);
    painter.drawStaticText(corner, label.text);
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
