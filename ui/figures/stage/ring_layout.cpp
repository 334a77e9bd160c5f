#include "stage/ring_layout.h"

#include "paint/card_painter.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <numbers>
#include <numeric>
#include <span>

namespace faro::ui {
namespace {

constexpr double ringCardAspect = 1.25;

/// One way to draw the rings, which may or may not fit.
struct RingStyle {
    double cardWidth = 0;
    QSizeF placeName{}; ///< The room for a place's number, outside each card.
    double largestRadius = 0;

    /// Returns the room that the cards and their places take beyond the track.
    QSizeF margin() const
    {
        return QSizeF(cardWidth * 0.75, cardWidth * ringCardAspect / 2 + 2) + placeName;
    }
};

RingTrack trackFor(std::size_t length, const RingStyle& style)
{
    const double width = style.cardWidth;
    if (length == 1)
        return {.radius = 0.5 * width + 11};
    // Upright cards that are a diagonal apart never touch.
    const double spacing = width * std::hypot(1, ringCardAspect);
    const auto cards = static_cast<double>(length);
    const double radius = std::max(spacing / 2 / std::sin(std::numbers::pi / cards),
                                   length == 2 ? 0.7 * width + 14 : 0.9 * width + 20);
    if (radius <= style.largestRadius || length < 10)
        return {.radius = radius};
    return {.radius = style.largestRadius,
            .straight =
                std::max(0.0, 1.03 * cards * spacing / 2 - std::numbers::pi * style.largestRadius)};
}

/// The room that a ring takes, around its centre. The one card of the shortest ring stays at its
/// top.
QRectF extentOf(const RingTrack& track, std::size_t length, const RingStyle& style)
{
    const QRectF line(-track.radius - track.straight / 2, -track.radius,
                      2 * track.radius + track.straight, 2 * track.radius);
    const QSizeF margin = style.margin();
    return length == 1
               ? line.adjusted(-6, -margin.height(), 6, 4)
               : line.adjusted(-margin.width(), -margin.height(), margin.width(), margin.height());
}

/// Sets the rings in lines, like words, and spreads them over the area.
std::optional<std::vector<RingTrack>> setInLines(const Cycles& cycles,
                                                 std::span<const std::size_t> order,
                                                 const RingStyle& style, const QRectF& area)
{
    struct Line {
        std::vector<std::size_t> cycles{};
        QSizeF size{0, 0};
    };
    std::vector<RingTrack> tracks(cycles.size());
    std::vector<QRectF> extents(cycles.size());
    std::vector<Line> lines(1);
    for (const std::size_t cycle : order) {
        tracks[cycle] = trackFor(cycles[cycle].size(), style);
        const QRectF& extent = extents[cycle] =
            extentOf(tracks[cycle], cycles[cycle].size(), style);
        if (extent.width() > area.width())
            return {};
        if (lines.back().size.width() + extent.width() > area.width())
            lines.emplace_back();
        Line& line = lines.back();
        line.cycles.push_back(cycle);
        line.size = {line.size.width() + extent.width(),
                     std::max(line.size.height(), extent.height())};
    }
    double spare = area.height();
    for (const Line& line : lines)
        spare -= line.size.height();
    if (spare < 0)
        return {};
    const double leading = spare / static_cast<double>(lines.size() + 1);
    double y = area.top() + leading;
    for (const Line& line : lines) {
        const auto count = static_cast<double>(line.cycles.size());
        const double gap = std::min((area.width() - line.size.width()) / count, style.cardWidth);
        double x = area.center().x() - (line.size.width() + gap * (count - 1)) / 2;
        for (const std::size_t cycle : line.cycles) {
            const QRectF& extent = extents[cycle];
            tracks[cycle].centre =
                QPointF(x - extent.left(), y + line.size.height() / 2 - extent.center().y());
            x += extent.width() + gap;
        }
        y += line.size.height() + leading;
    }
    return tracks;
}

} // namespace

std::optional<RingLayout> ringLayoutOf(const Frame& frame, const QRectF& area)
{
    constexpr DeckSize mostCards = 300;
    constexpr int widestCard = 72;
    // Present magnifies the whole picture, so smaller cards will do.
    const int narrowestWithPlaces = frame.appearance.output == Output::presentation ? 17 : 21;
    if (frame.deck().size() > mostCards)
        return {};
    const Cycles& cycles = *frame.run.cycles();
    std::vector<std::size_t> order(cycles.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater{},
                             [&](std::size_t cycle) { return cycles[cycle].size(); });

    const int narrowest = std::clamp(qRound(easyCardWidth(frame) * 0.75), 19, 50)
                          - (frame.appearance.output == Output::presentation ? 2 : 0);
    const auto digits = static_cast<double>(frame.positionText(frame.deck().size() - 1).size());
    for (const bool namesPlaces : {true, false}) {
        for (int width = widestCard;
             width >= std::max(narrowest, namesPlaces ? narrowestWithPlaces : 0); --width) {
            RingStyle style{static_cast<double>(width),
                            namesPlaces ? QSizeF(7 * digits + 6, 14) : QSizeF(0, 0)};
            // A long ring is flattened, so that one, two or three lines of them fit.
            for (const int lines : {1, 2, 3}) {
                style.largestRadius = area.height() / lines / 2 - style.margin().height() - 0.01;
                if (style.largestRadius < 0.9 * width + 14)
                    break;
                if (auto tracks = setInLines(cycles, order, style, area))
                    return RingLayout{{style.cardWidth, std::round(width * ringCardAspect)},
                                      namesPlaces,
                                      std::move(*tracks)};
            }
        }
    }
    return {};
}

std::vector<QRectF> cardsInRings(const Frame& frame, const RingLayout& layout)
{
    const Cycles& cycles = *frame.run.cycles();
    std::vector<QRectF> boxes(frame.deck().size(), QRectF({}, layout.card));
    for (std::size_t cycle = 0; cycle < cycles.size(); ++cycle) {
        const std::span<const Position> places = cycles[cycle];
        const double turn = turnOf(frame, toCount(places.size())).turn;
        for (std::size_t i = 0; i < places.size(); ++i)
            boxes[places[i]].moveCenter(layout.tracks[cycle].pointAt(
                turn + static_cast<double>(i) / static_cast<double>(places.size())));
    }
    return boxes;
}

} // namespace faro::ui
