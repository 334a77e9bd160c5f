#include "viewport.h"

#include <algorithm>

namespace faro::ui {

QRectF Viewport::content(const ZoomRange& range) const
{
    const QSizeF extent(range.area.width() * zoom,
                        range.area.height() * (range.vertical ? zoom : 1));
    return {range.area.topLeft() - QPointF(pan.x() * extent.width(), pan.y() * extent.height()),
            extent};
}

Viewport Viewport::zoomed(const ZoomRange& range, double factor, QPointF anchor) const
{
    Viewport result = *this;
    result.zoom = std::clamp(zoom * factor, 1.0, std::max(range.most, 1.0));
    const QPointF wanted = anchor - (anchor - content(range).topLeft()) * (result.zoom / zoom);
    return result.dragged(range, wanted - result.content(range).topLeft());
}

Viewport Viewport::dragged(const ZoomRange& range, QPointF distance) const
{
    if (range.area.isEmpty())
        return *this;
    const QRectF whole = content(range);
    const double most = 1 - 1 / zoom;
    Viewport result = *this;
    result.pan = {
        std::clamp(pan.x() - distance.x() / whole.width(), 0.0, most),
        std::clamp(pan.y() - distance.y() / whole.height(), 0.0, range.vertical ? most : 0)};
    return result;
}

} // namespace faro::ui
