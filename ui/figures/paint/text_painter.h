#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace faro::ui {

/// How text is drawn. The size is in the painter's units, so that text scales with the picture in
/// every export.
struct TextStyle {
    double size = 13;
    QColor color;
    Qt::Alignment alignment = Qt::AlignLeft;
    bool bold = false;
};

inline constexpr double smallestFittedType = 9;

double textWidth(const QPainter& painter, const QString& text, const TextStyle& style);

/// Draws one line of plain text, centred vertically in `box` and elided if it is too wide.
void paintLine(QPainter& painter, const QRectF& box, const QString& text, const TextStyle& style);

/// Returns `style` in the largest size, down to `smallest`, at which the text fits `width`.
TextStyle fitted(const QPainter& painter, const QString& text, TextStyle style, double width,
                 double smallest);

/// Draws a line as paintLine does, but makes its type as small as `smallest` before it elides it.
inline void paintFittedLine(QPainter& painter, const QRectF& box, const QString& text,
                            const TextStyle& style, double smallest = smallestFittedType)
{
    paintLine(painter, box, text, fitted(painter, text, style, box.width(), smallest));
}

/// Draws plain text with word wrapping, centred vertically in `box`.
void paintParagraph(QPainter& painter, const QRectF& box, const QString& text,
                    const TextStyle& style);

/// Draws a paragraph in the largest type, up to that of `style`, that fits `box`, and returns the
/// height that it takes. It starts at the top of `box` if the alignment includes Qt::AlignTop.
double paintFittedParagraph(QPainter& painter, const QRectF& box, const QString& text,
                            TextStyle style);

/// These are for a paragraph that the user wrote. It runs in the direction of its script, and a
/// word that is longer than a line is broken.
double usersParagraphHeight(QPainter& painter, const QString& text, const TextStyle& style,
                            double width);
void paintUsersParagraph(QPainter& painter, const QRectF& box, const QString& text,
                         const TextStyle& style);
/// Returns `style` in the largest size, down to `smallest`, at which that paragraph fits `room`.
TextStyle fittedToParagraph(QPainter& painter, const QString& text, const TextStyle& style,
                            QSizeF room, double smallest);

/// Draws a card's label in the middle of `box`. A label that is too wide is first condensed, then
/// made smaller, and only then elided, unless it has just two characters.
void paintLabel(QPainter& painter, const QRectF& box, const QString& text, double size, QRgb color);

/// Draws a label as paintLabel does, but rotated to read downwards.
void paintTurnedLabel(QPainter& painter, const QRectF& box, const QString& text, double size,
                      QRgb color);

} // namespace faro::ui
