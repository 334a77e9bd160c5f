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
    double scale = 1; ///< The number of pixels in one of the viewport's units.

    QSize pixels() const { return (viewport.size * scale).toSize().expandedTo({1, 1}); }
    void paint(QPainter& painter) const;
    QImage image() const;
};

/// Lays out the whole figure as a picture `width` pixels wide. A very wide or very narrow picture
/// is laid out at an ordinary width and then scaled. Throws InputError if either side would exceed
/// largestPicture.
Picture pictureOf(const FigurePointer& figure, const Frame& frame, int width);

void writePng(QIODevice& file, const Picture& picture);
void writeSvg(QIODevice& file, const Picture& picture);
void writePdf(QIODevice& file, const Picture& picture, const QString& title);

} // namespace faro::ui
