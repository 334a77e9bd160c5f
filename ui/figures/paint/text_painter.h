#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace faro::ui {

/// Sizes are in the painter's units, so that text scales with the picture in every export.
struct TextStyle {
    double size = 13;
    QColor color;
    Qt::Alignment alignment = Qt::AlignLeft;
    bool bold = false;
};

double textWidth(const QPainter& painter, const QString& text, const TextStyle& style);

/// One line of plain text, centred in the height of `box`, and elided if too wide.
void paintLine(QPainter& painter, const QRectF& box, const QString& text, const TextStyle& style);

/// Plain text that wraps, centred in the height of `box`.
void paintParagraph(QPainter& painter, const QRectF& box, const QString& text,
                    const TextStyle& style);

/// A card's label in the middle of `box`. It is narrowed, then made smaller, before it is elided.
void paintLabel(QPainter& painter, const QRectF& box, const QString& text, double size, QRgb color);

/// As paintLabel, reading downwards.
void paintTurnedLabel(QPainter& painter, const QRectF& box, const QString& text, double size,
                      QRgb color);

} // namespace faro::ui
