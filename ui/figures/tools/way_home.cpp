#include "tools/way_home.h"

#include "paint/band.h"

namespace faro::ui {

QImage wayHomeThumbnail(const Timeline& timeline, QSize size, Ramp ramp)
{
    const auto lines = static_cast<int>(
        std::min(Count(timeline.lastStep() + 1), Count(size.height() / 2)).get_si());
    const auto width = static_cast<DeckSize>(size.width());
    const Band line{.size = timeline.size(),
                    .cardsInSlot =
                        timeline.size() <= 2 * width ? 1 : (timeline.size() / width + 1) / 2 * 2};
    QImage image(static_cast<int>(line.slotCount()), lines, QImage::Format_RGB32);
    const RampTable colors(ramp, timeline.size());
    for (int y = 0; y < lines; ++y) {
        const Snapshot order = timeline.snapshotAt(
            y < lines / 2 ? Count(y) : Count(timeline.lastStep() - (lines - 1 - y)));
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, colors(order.cardAt(line.positionIn(static_cast<Index>(x)))));
    }
    return image.scaled(size);
}

} // namespace faro::ui
