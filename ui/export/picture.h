#pragma once

#include "views.h"

#include <QImage>

class QIODevice;

namespace faro::ui {

/// A figure of one frame, laid out and ready for any paint device.
struct Picture {
    FigurePointer figure{};
    Frame frame{};
    Viewport viewport{};
    double scale = 1; ///< Pixels to one of the viewport's units.

    QSize pixels() const { return (viewport.size * scale).toSize().expandedTo({1, 1}); }
    void paint(QPainter& painter) const;
    QImage image() const;
};

/// The whole figure, `width` pixels wide. A very wide or narrow one is the usual layout, scaled.
/// Throws InputError past largestPicture.
Picture pictureOf(const FigurePointer& figure, const Frame& frame, int width);

void writePng(QIODevice& file, const Picture& picture);
void writeSvg(QIODevice& file, const Picture& picture);
void writePdf(QIODevice& file, const Picture& picture, const QString& title);

} // namespace faro::ui
