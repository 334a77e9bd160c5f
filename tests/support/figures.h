#pragma once

#include "picture.h"

#include <QSet>

namespace faro::test {

inline constexpr QSize figureRoom(1000, 400);

inline ui::Frame frameAt(const Deck& deck, const ui::Playhead& pictured,
                         const QString& routine = "out")
{
    ui::Frame frame = ui::frameOf(deck, parseRoutine(routine.toStdString()));
    frame.pictured = pictured;
    frame.reportedStep = pictured.step;
    frame.span = {0, 3};
    return frame;
}

template <class Figure>
QImage render(const ui::Frame& frame, const ui::Viewport& viewport = {figureRoom})
{
    return ui::Picture{std::make_shared<const Figure>(), frame, viewport}.image();
}

/// A blank picture has one colour.
inline qsizetype colorCount(const QImage& image)
{
    QSet<QRgb> colors;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            colors.insert(image.pixel(x, y));
    }
    return colors.size();
}

} // namespace faro::test
