#include "tabs/fairness_layout.h"

#include <algorithm>
#include <cmath>

namespace faro::ui {

constexpr double mapTitleHeight = 22;

FairnessLayout fairnessLayoutForOne(QSizeF size, bool hasChart)
{
    constexpr double legendWidth = 106;
    constexpr double narrowestChart = 150;
    const bool isShort = size.height() < 330;
    FairnessLayout layout{.namesAxes = size.height() >= 150};
    QRectF& finding = layout.words[0];
    QRectF room = QRectF({}, size).adjusted(14, 0, -14, 0);
    if (isShort) {
        const double width = std::clamp(size.width() * 0.23, 160.0, 300.0);
        const double height = std::min(size.height() - 12, 142.0);
        const double methodHeight = height >= 110 ? height * 0.44 : 0;
        finding = {room.left(), (size.height() - height) / 2, width, height - methodHeight};
        layout.method = {finding.bottomLeft(), QSizeF(width, methodHeight)};
        room.setLeft(room.left() + width);
    } else {
        finding = {room.left(), 5, room.width(), 20};
        layout.method = finding.translated(0, 19);
        room.setTop(44);
    }
    // The gap is wide enough for the titles of maps that are narrower than they are.
    const double tallest = room.height() - mapTitleHeight - (layout.namesAxes ? 20 : 6);
    const double gap = layout.namesAxes ? 32 : std::max(20.0, 100 - tallest);
    const double shared = room.width() - legendWidth - 2 * gap;
    const double besideChart = std::min(2 * tallest, shared * 0.62);
    const bool showsChart = hasChart && shared - besideChart >= narrowestChart;
    const double width = showsChart ? besideChart : shared;
    const double side = std::floor(std::max(10.0, std::min(tallest, width / 2)));
    const double left = room.left() + gap + (showsChart ? 0 : std::floor(width / 2 - side));
    const double top = room.top() + mapTitleHeight
                       + std::floor(std::max(0.0, room.height() - mapTitleHeight - 20 - side) / 2);
    layout.maps = {QRectF(left, top, side, side), QRectF(left + side + gap, top, side, side)};
    layout.legend = {layout.maps[1].right() + 10, top, legendWidth - 10, std::min(side, 160.0)};
    if (showsChart)
        layout.chart = {QPointF(layout.legend.right() + 6, room.top() + 14), room.bottomRight()};
    return layout;
}

FairnessLayout fairnessLayoutForTwo(QSizeF size)
{
    constexpr double legendWidth = 108;
    constexpr double gap = 28;
    constexpr double wordsBeneathHeight = 216;
    FairnessLayout layout{.namesAxes = size.height() >= 170};
    const QRectF room = QRectF({}, size).adjusted(14, 4, -14, -4);
    const double height = room.height() - mapTitleHeight - (layout.namesAxes ? 16 : 2);
    const double half = (room.width() - legendWidth) / 2;
    const bool hasWordsBeneath = half < 460 && height >= wordsBeneathHeight + 110;
    const double mapsHeight = hasWordsBeneath ? height - wordsBeneathHeight : height;
    const double side = std::floor(std::max(10.0, std::min(mapsHeight, half * 0.55)));
    const double top =
        std::floor(room.top() + mapTitleHeight + std::max(0.0, mapsHeight - side) / 2);
    const double left = std::floor(room.left() + half - side);
    layout.maps = {
        QRectF(left, top, side, side),
        QRectF(left + side + legendWidth + (layout.namesAxes ? 16 : 0), top, side, side)};
    layout.legend = {layout.maps[0].right() + 10, top, legendWidth - 10, side};
    if (hasWordsBeneath) {
        const QRectF beneath(room.left(), top + side + 22, half, wordsBeneathHeight - 22);
        layout.words = {beneath, QRectF{QPointF(layout.maps[1].left(), beneath.top()),
                                        QPointF(room.right(), beneath.bottom())}};
        return layout;
    }
    const double width = std::clamp(room.right() - layout.maps[1].right() - gap / 2, 10.0, 400.0);
    const QSizeF words(width, side + mapTitleHeight + (layout.namesAxes ? 16 : 0));
    layout.words = {
        QRectF({left - width - (layout.namesAxes ? gap : gap / 2), top - mapTitleHeight}, words),
        QRectF({layout.maps[1].right() + gap / 2, top - mapTitleHeight}, words)};
    return layout;
}

} // namespace faro::ui
