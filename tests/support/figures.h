#pragma once

#include "picture.h"

#include <QGuiApplication>
#include <QSet>
#include <QtMath>

namespace faro::test {

inline constexpr QSize figureRoom(1000, 400);

inline ui::Frame frameAt(const Deck& deck, const ui::Playhead& pictured,
                         const QString& routine = "out")
{
    ui::Frame frame = ui::frameOf({{deck, parseRoutine(routine.toStdString())}});
    frame.sharedMoment.pictured = pictured;
    frame.sharedMoment.reportedStep = pictured.step;
    frame.sharedMoment.span = {0, 3};
    return frame;
}

template <class Figure>
QImage render(const ui::Frame& frame, const ui::Viewport& viewport = {figureRoom})
{
    return ui::Picture{std::make_shared<const Figure>(), frame, viewport}.image();
}

/// A picture as the screen would show it, at the screen's scale factor. Its points and rectangles
/// are in the figure's units.
class Shot {
public:
    Shot(ui::FigurePointer figure, const ui::Frame& frame, QSizeF size = figureRoom)
        : m_image(ui::Picture{std::move(figure), frame, {size}, m_scale}.image())
    {
    }

    QColor at(QPointF point) const
    {
        return m_image.pixelColor(qFloor(point.x() * m_scale), qFloor(point.y() * m_scale));
    }

    QImage part(const QRectF& box) const
    {
        return m_image.copy(QRectF(box.topLeft() * m_scale, box.size() * m_scale).toRect());
    }

private:
    double m_scale = qGuiApp->devicePixelRatio();
    QImage m_image;
};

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
