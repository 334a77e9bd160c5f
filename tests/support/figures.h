#pragma once

#include "picture.h"

namespace faro::test {

inline constexpr QSize figureRoom(1000, 400);

inline ui::Frame frameAt(const Deck& deck, const Playhead& pictured, const QString& routine = "out")
{
    ui::Frame frame = ui::frameOf(deck, parseRoutine(routine.toStdString()));
    frame.pictured = pictured;
    frame.reportedStep = pictured.step;
    frame.span = {0, 3};
    return frame;
}

/// As the window paints it: with only the readings that the figure says it needs.
template <class Figure>
QImage render(ui::Frame frame, const ui::Viewport& viewport = {figureRoom})
{
    const auto figure = std::make_shared<const Figure>();
    frame.readings = ui::Readings().updated(frame.course, figure->needs(frame, viewport));
    return ui::Picture{figure, frame, viewport}.image();
}

} // namespace faro::test
