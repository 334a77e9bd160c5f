#include "stage/stage_layout.h"

#include "pace.h"
#include "paint/card_painter.h"
#include "paint/ruler.h"

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

constexpr double sideMargin = 16;
constexpr double laneSpacing = 4;
constexpr double cardAspect = 1.42;
constexpr double tallestCard = 230;
constexpr double narrowestWholeCard = 62;
constexpr double lowestWithACloseUp = 160;
constexpr DeckSize mostCloseUpCards = 16;

double packetGap(const QRectF& area)
{
    return std::round(std::clamp(area.width() * 0.03, 10.0, 40.0));
}

QRectF rulerUnder(const QRectF& box, const QRectF& area)
{
    return {area.left(), box.bottom() + 4, area.width(), rulerHeight - 4};
}

/// Two lanes that share the height of `area`, for a band that is `height` tall.
Lanes lanesFor(double height, const QRectF& area)
{
    const double lane = std::clamp((area.height() - laneSpacing) / 2, 8.0, height);
    return {packetGap(area), (lane + laneSpacing) / 2, lane / height};
}

/// One row of whole cards that are at most `tallest` high, with a free lane above and below.
Track rowTrack(const Frame& frame, DeckSize count, const QRectF& area, double tallest)
{
    constexpr double slimmestAspect = 1.6;
    const auto cards = static_cast<double>(count);
    const double lane = std::clamp(tallest, 8.0, tallestCard);
    const double pitch = std::min((area.width() - packetGap(area)) / cards,
                                  1.08 * std::max(lane / cardAspect, easyCardWidth(frame)));
    QRectF box(0, 0, pitch * cards,
               std::max(2.0, std::floor(std::min(lane, pitch * slimmestAspect) / 2) * 2));
    box.moveCenter(area.center().toPoint());
    return {rowOf(count, box), lanesFor(box.height(), area), rulerUnder(box, area)};
}

/// Returns nothing if the deck is better seen from its side.
std::optional<Track> ribbonTrack(const Frame& frame, const QRectF& area)
{
    constexpr DeckSize mostCards = 99;
    constexpr double narrowestCard = 44;
    constexpr double usualCard = 84;
    constexpr double narrowestStrip = 7.6; // It holds one letter or digit.
    constexpr double narrowStrip = 10.8;
    constexpr double easyStrip = 16;
    const double headroom =
        frame.view.followed ? 42 : 30; // For the names of the ends or a trail, and the ruler.
    const DeckSize size = frame.deck().size();
    const auto cards = static_cast<double>(size);
    const bool isLow = area.height() < lowestWithACloseUp;
    const QRectF room =
        area.adjusted(4, isLow && frame.view.followed ? 26 : 3, -4, isLow ? -rulerHeight : -3);
    const double tallest =
        isLow ? room.height() - 4
              : std::min({area.height() * 0.7, area.height() - 2 * headroom, tallestCard});

    // At the cut the last card of each packet is seen whole, and the others' strips are narrowest.
    const auto widthLeaving = [&](double strip) {
        return (room.width() - packetGap(area) - (cards - 2) * strip) / 2;
    };
    if (size > mostCards
        || widthLeaving(size < smallestDeckWithAWord ? narrowestStrip : easyStrip) < narrowestCard)
        return {};
    const double width = std::round(std::clamp(
        std::max(widthLeaving(easyStrip), std::min(usualCard, widthLeaving(narrowStrip))),
        narrowestCard, std::max(narrowestCard, tallest / cardAspect)));
    const double pitch = std::min((room.width() - width) / (cards - 1), width * 0.7);
    QRectF box(0, 0, pitch * (cards - 1) + width, std::round(width * cardAspect / 2) * 2);
    box.moveCenter(room.center().toPoint());
    const QRectF ruler = rulerUnder(box, area);
    box.setWidth(pitch * cards);
    // The narrow cards of the spread are also shorter, or they would be sticks.
    const double lanesHeight = std::min(room.height(), 2 * std::max(5.5 * pitch, 80.0));
    return Track{{frame.deck().size(), box},
                 lanesFor(box.height(), {area.topLeft(), QSizeF(area.width(), lanesHeight)}),
                 ruler,
                 DeckLook::ribbon,
                 width};
}

Track closeUpTrack(const Frame& frame, const QRectF& area)
{
    const double height = std::min(area.height() * 0.62, area.height() - 2 * rulerHeight + 8);
    const double pitch = 1.08 * std::max(height / cardAspect, easyCardWidth(frame));
    const auto pairs =
        static_cast<DeckSize>(std::max(1.0, (area.width() - packetGap(area)) / pitch / 2));
    return rowTrack(frame, std::min({2 * pairs, mostCloseUpCards, frame.deck().size()}), area,
                    height);
}

/// The deck is a little narrower than its area, so that the cut can open.
Track sideTrack(const Frame& frame, const QRectF& area)
{
    constexpr double tallest = 180;
    const double headroom =
        frame.view.followed || frame.view.turtleAndHare || !frame.run.plan().marks.empty() ? 26
                                                                                           : 19;
    const double margin = std::ceil(packetGap(area) / 2);
    const QRectF lanes = area.adjusted(0, 0, 0, frame.view.turtleAndHare ? -28 : -rulerHeight);
    const double height = std::round(std::clamp(lanes.height() - headroom, 16.0, tallest));
    const double top = std::round(std::max(lanes.center().y() - height / 2, area.top() + headroom));
    const QRectF box(area.left() + margin, top, area.width() - 2 * margin, height);
    const double reach = lanes.bottom() - box.center().y();
    return {{frame.deck().size(), box},
            lanesFor(height, {area.left(), 0, area.width(), 2 * reach}),
            rulerUnder(box, area),
            DeckLook::sideView};
}

/// Chooses the look of the deck, and fits it into the layout's area for it.
StageLayout withDeck(const Frame& frame, StageLayout layout, bool mayHaveCloseUp)
{
    const double width = layout.deck.width();
    const DeckSize cards = frame.deck().size();
    if ((width - packetGap(layout.deck)) / static_cast<double>(cards) >= narrowestWholeCard
        || cards == 2) {
        layout.whole =
            rowTrack(frame, cards, layout.deck.adjusted(0, 3, 0, -3), layout.deck.height() / 2 - 5);
    } else if (const auto ribbon = ribbonTrack(frame, layout.deck)) {
        layout.whole = *ribbon;
    } else if (!mayHaveCloseUp || layout.deck.height() < lowestWithACloseUp) {
        layout.whole = sideTrack(frame, layout.deck);
    } else {
        const double panelHeight = std::round(std::min(layout.deck.height() * 0.46, 220.0));
        layout.closeUpPanel = layout.deck.adjusted(0, layout.deck.height() - panelHeight, 0, 0);
        layout.closeUp = closeUpTrack(frame, layout.closeUpPanel.adjusted(44, 5, -44, -5));
        layout.deck.setBottom(layout.closeUpPanel.top() - 3);
        layout.whole = sideTrack(frame, layout.deck);
    }
    return layout;
}

/// Returns the heading, the caption and the footer of a stage with one deck, and the area between.
StageLayout bareLayout(QSizeF size)
{
    const double width = std::max(size.width() - 2 * sideMargin, 120.0);
    const bool narrow = width < 940; // Then the caption goes under the buttons of the phases.
    const double top = narrow ? 70 : 58;
    StageLayout layout{
        {sideMargin, narrow ? 14.0 : 8.0, width, 28},
        {sideMargin, narrow ? 49.0 : 36.0, width, 18},
        {sideMargin, top, width, std::max(size.height() - top - stageFooterHeight - 2, 90.0)}};
    layout.footer = {sideMargin, layout.deck.bottom() + 1, width, stageFooterHeight - 2};
    return layout;
}

/// Returns the upper or the lower half of a stage with two decks. Each has a title and no caption.
StageLayout halfLayout(QSizeF size, bool isUpper)
{
    StageLayout layout = bareLayout(size);
    const double top = 18;
    const double height = std::floor((layout.deck.bottom() - top) / 2);
    layout.heading.moveTop(isUpper ? top : top + height);
    layout.caption = {};
    layout.deck.setTop(layout.heading.bottom() + 1);
    layout.deck.setBottom(layout.heading.top() + height - (isUpper ? 4 : 0));
    return layout;
}

/// Before any zoom.
StageLayout plainLayout(const Frame& frame, QSizeF size)
{
    return withDeck(frame, frame.pinned ? halfLayout(size, false) : bareLayout(size),
                    !frame.pinned);
}

ZoomRange zoomRangeOf(const StageLayout& layout, DeckSize size)
{
    constexpr double widestPitch = 72;
    constexpr double deepest = 1e9; // Past this, a double no longer tells one pixel from the next.
    return {layout.deck,
            std::min(widestPitch * static_cast<double>(size) / layout.deck.width(), deepest),
            false};
}

/// Stretches a track sideways to fill `content`, with the margins that it has in `area`.
Track zoomedTrack(const Frame& frame, Track track, const QRectF& area, const QRectF& content)
{
    const DeckSize size = track.band.size;
    QRectF box = track.extent();
    const double margin = box.left() - area.left();
    box.setLeft(content.left() + margin);
    box.setRight(content.right() - margin);
    const double pitch = Band{size, box}.pitch();
    if (track.look == DeckLook::ribbon && pitch < track.cardWidth) {
        const auto cards = static_cast<double>(size);
        track.band.box = box;
        track.band.box.setWidth((box.width() - track.cardWidth) / (cards - 1) * cards);
    } else if (track.look == DeckLook::sideView && !cardsHaveLabels(frame, pitch * 0.6)) {
        track.band.box = box;
    } else {
        track.band = rowOf(size, box);
        track.look = DeckLook::cards;
    }
    return track;
}

} // namespace

ZoomRange stageZoomRange(const Frame& frame, QSizeF size)
{
    return zoomRangeOf(plainLayout(frame, size), frame.deck().size());
}

StageLayout pinnedLayout(const Frame& pinned, QSizeF size)
{
    return withDeck(pinned, halfLayout(size, true), false);
}

StageLayout stageLayout(const Frame& frame, const Viewport& viewport)
{
    StageLayout layout = plainLayout(frame, viewport.size);
    if (viewport.zoom > 1)
        layout.whole = zoomedTrack(frame, layout.whole, layout.deck,
                                   viewport.content(zoomRangeOf(layout, frame.deck().size())));
    return layout;
}

} // namespace faro::ui
