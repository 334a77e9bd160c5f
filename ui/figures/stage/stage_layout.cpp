#include "stage/stage_layout.h"

#include "paint/card_painter.h"
#include "paint/ruler.h"

#include <cmath>
#include <numeric>

namespace faro::ui {
namespace {

constexpr double sideMargin = 16;
constexpr double laneSpacing = 4;
constexpr double cardAspect = 1.42;
constexpr double slimmestAspect = 6;
constexpr double tallestCard = 230;
constexpr DeckSize mostCloseUpCards = 16;

double packetGap(const QRectF& area)
{
    return std::round(std::clamp(area.width() * 0.03, 10.0, 40.0));
}

QRectF rulerUnder(const QRectF& box, const QRectF& area)
{
    return {area.left(), box.bottom() + 2, area.width(), rulerHeight - 2};
}

/// One row of whole cards, with a free lane above and below.
Track rowTrack(const Frame& frame, DeckSize count, const QRectF& area)
{
    const auto cards = static_cast<double>(count);
    const double lane = std::clamp((area.height() - laneSpacing) / 2, 8.0, tallestCard);
    const double pitch = std::min((area.width() - packetGap(area)) / cards,
                                  1.08 * std::max(lane / cardAspect, easyCardWidth(frame)));
    QRectF box(0, 0, pitch * cards, std::floor(std::min(lane, pitch * slimmestAspect) / 2) * 2);
    box.moveCenter(area.center().toPoint());
    return {rowOf(count, box),
            {packetGap(area), (box.height() + laneSpacing) / 2},
            rulerUnder(box, area)};
}

Track closeUpTrack(const Frame& frame, const QRectF& area)
{
    const double pitch =
        1.08 * std::max((area.height() - laneSpacing) / 2 / cardAspect, easyCardWidth(frame));
    const auto pairs =
        static_cast<DeckSize>(std::max(1.0, (area.width() - packetGap(area)) / pitch / 2));
    return rowTrack(frame, std::min({2 * pairs, mostCloseUpCards, frame.deck.size()}), area);
}

/// A band too dense to read. It fills its area, and is squeezed to pass through the lanes.
Track denseTrack(DeckSize size, const QRectF& area, const QRectF& content)
{
    constexpr double mostCells = 24'000;
    const double gap = packetGap(area);
    const QRectF box = content.adjusted(gap / 2, 0, -gap / 2, -rulerHeight);
    const double smallestCell = std::max(3.0, std::sqrt(area.width() * box.height() / mostCells));
    return {bandOf(size, box, smallestCell, 2 * smallestCell),
            {gap, (box.height() + laneSpacing) / 4, (1 - laneSpacing / box.height()) / 2},
            rulerUnder(box, area)};
}

/// Before any zoom.
StageLayout plainLayout(const Frame& frame, QSizeF size)
{
    const double width = std::max(size.width() - 2 * sideMargin, 120.0);
    const bool narrow = width < 980; // Then the caption gets a line of its own, under the count.
    const double top = narrow ? 70 : 58;
    const double footerHeight = 30;
    StageLayout layout{
        {sideMargin, 6, width, 44},
        {sideMargin, narrow ? 48.0 : 31.0, width, 18},
        {sideMargin, top, width, std::max(size.height() - top - footerHeight - 2, 90.0)}};
    layout.footer = {sideMargin, layout.deck.bottom() + 1, width, footerHeight - 2};
    layout.whole = rowTrack(frame, frame.deck.size(), layout.deck);
    constexpr double narrowestAcrossARoom = 24;
    const double pitch = layout.whole.band.pitch;
    if (cardsHaveLabels(frame, pitch)
        && (frame.output != Output::presentation || pitch >= narrowestAcrossARoom))
        return layout;
    const double panelHeight = std::round(std::min(layout.deck.height() * 0.54, 300.0));
    layout.closeUpPanel = layout.deck.adjusted(0, layout.deck.height() - panelHeight, 0, 0);
    layout.closeUp = closeUpTrack(frame, layout.closeUpPanel.adjusted(44, 5, -44, -5));
    layout.deck.setBottom(layout.closeUpPanel.top() - 3);
    return layout;
}

ZoomRange zoomRangeOf(const StageLayout& layout, DeckSize size)
{
    constexpr double widestPitch = 72;
    constexpr double deepest = 1e9; // Past this, a double no longer tells one pixel from the next.
    return {layout.deck,
            std::min(widestPitch * static_cast<double>(size) / layout.deck.width(), deepest),
            false};
}

} // namespace

ZoomRange stageZoomRange(const Frame& frame, QSizeF size)
{
    return zoomRangeOf(plainLayout(frame, size), frame.deck.size());
}

StageLayout stageLayout(const Frame& frame, const Viewport& viewport)
{
    StageLayout layout = plainLayout(frame, viewport.size);
    const DeckSize size = frame.deck.size();
    const QRectF content = viewport.content(zoomRangeOf(layout, size));
    if (layout.closeUp) {
        layout.whole = denseTrack(size, layout.deck, content);
    } else if (viewport.zoom > 1) {
        const double margin = layout.whole.band.box.left() - layout.deck.left();
        QRectF box = layout.whole.band.box;
        box.setLeft(content.left() + margin);
        box.setRight(content.right() - margin);
        layout.whole.band = rowOf(size, box);
    }
    return layout;
}

CardPath pathOf(const AnimatedMove& move, const Band& band, Index source)
{
    CardPath path{band.slotOf(source), band.slotOf(move.destination(source)), move.packetOf(source),
                  move.turnOf(source)};
    if (band.rows == 1)
        path.pileSlot = move.pileOf(source);
    return path;
}

WholeDeck::WholeDeck(const Frame& frame, const MoveProgress& progress, const Track& track)
    : m_band(track.band), m_before(frame.orderAt(progress.step))
{
    if (!progress.phase)
        return;
    m_move = frame.moveAfter(progress.step);
    m_motion.emplace(track.band, track.lanes, m_move->style(), progress, m_move->turnCount(),
                     frame.byCard);
    if (!m_move->shownSwaps().empty() && m_band.cardsInSlot == 1)
        makeSwaps(progress);
    else if (m_move->style().style == Style::downUnder)
        dealDownAndUnder();
}

void WholeDeck::dealDownAndUnder()
{
    const auto taken = static_cast<Position>(m_motion->cardsTaken());
    for (Position source = 0; source < m_move->size(); ++source) {
        const CardPath path = pathOf(*m_move, m_band, source);
        m_poses.push_back(source < m_move->reach()
                              ? m_motion->handPose(path, m_move->placeInHand(source, taken),
                                                   m_move->placeInHand(source, taken + 1))
                              : m_motion->poseOf(path));
    }
}

void WholeDeck::makeSwaps(const MoveProgress& progress)
{
    const std::span<const Swap> swaps = m_move->shownSwaps();
    const double made = m_move->swapsMade(progress.carrying);
    const std::size_t present = std::min(static_cast<std::size_t>(made), swaps.size() - 1);
    std::vector<Index> sources(m_band.size);
    std::iota(sources.begin(), sources.end(), Index{0});
    for (const auto& [a, b] : swaps.first(present))
        std::swap(sources[a], sources[b]);
    m_poses.resize(sources.size());
    for (Index slot = 0; slot < sources.size(); ++slot)
        m_poses[sources[slot]] = {m_band.slotBox(slot)};

    // The first pair rises as the move opens, and the last sinks as it closes.
    const double part = made - static_cast<double>(present);
    const double lifted =
        eased(present == 0 ? progress.opening : part / 0.3)
        - eased(present + 1 == swaps.size() ? progress.closing : (part - 0.7) / 0.3);
    const double carried = eased((part - 0.3) / 0.4);
    const auto [a, b] = swaps[present];
    m_poses[sources[b]] = m_motion->swappedPose({b, a, bottomHalf}, lifted, carried);
    m_poses[sources[a]] = m_motion->swappedPose({a, b, topHalf}, lifted, carried);
}

PlacedCard WholeDeck::cardFrom(Index position) const
{
    if (!m_move)
        return {m_before.cardAt(position), {m_band.boxOf(position)}};
    if (!m_poses.empty())
        return {m_before.cardAt(position), m_poses[position]};
    const CardPath path = pathOf(*m_move, m_band, position);
    return {m_before.cardAt(position), m_motion->poseOf(path), path.packet};
}

void WholeDeck::forEachCard(double left, double right,
                            const std::function<void(const PlacedCard&)>& visit) const
{
    const auto [begin, end] =
        m_poses.empty() ? m_band.slotsBetween(left, right) : std::pair(Index{0}, m_band.size);
    // Samples of the slots that cards leave do not fill those that they reach, and in a zoomed view
    // some come from out of sight. So those that have arrived are found from the other end.
    const bool fromBothEnds =
        m_move && (m_band.cardsInSlot > 1 || end - begin < m_band.slotCount());
    for (Index slot = begin; fromBothEnds && slot < end; ++slot) {
        const Index destination = m_band.positionIn(slot);
        const Index source = m_move->source(destination);
        const CardPath path = pathOf(*m_move, m_band, source);
        if (const Pose pose = m_motion->poseOf(path);
            pose.arrived || path.fromSlot < begin || path.fromSlot >= end)
            visit({m_before.cardAt(source), pose, path.packet});
    }
    std::vector<PlacedCard> flying;
    // In a pile, the card that is dealt last lies on top.
    const bool lastFirst = m_move && m_move->style().isBackwards
                           && m_move->style().detail == MoveStyle::Detail::makesPiles;
    for (Index i = 0; i < end - begin; ++i) {
        const PlacedCard card = cardFrom(m_band.positionIn(lastFirst ? end - 1 - i : begin + i));
        if (card.pose.inFlight)
            flying.push_back(card);
        else if (!fromBothEnds || !card.pose.arrived)
            visit(card);
    }
    std::ranges::for_each(flying, visit);
}

} // namespace faro::ui
