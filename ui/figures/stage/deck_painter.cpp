#include "stage/deck_painter.h"

#include "paint/card_painter.h"
#include "stage/stage_marks.h"

#include <QPainter>

namespace faro::ui {
namespace {

constexpr double tileShare = 0.92; // Of a cell; the rest is the gap.

} // namespace

DeckPainter::DeckPainter(const Frame& frame, const StageGrid& grid)
    : m_frame(frame), m_grid(grid), m_passage(frame.timeline->passageAfter(frame.playhead.step)),
      m_before(frame.timeline->cardsAt(frame.playhead.step)),
      m_moment{*m_passage, phasesOf(m_passage->move(), frame.findsCut), frame.playhead.fraction,
               frame.byCard},
      m_layout(stageLayout(grid, m_moment)),
      m_unlit(CellColors(frame.theme.ramp, m_passage->size()).tinted(frame.theme.panel.rgb(), 0.88))
{
    if (std::ranges::any_of(m_layout.strips, &Strip::after))
        m_after = frame.timeline->cardsAt(frame.playhead.step + 1);
}

std::span<const Card> DeckPainter::cardsOf(const Strip& strip) const
{
    return std::span(strip.after ? *m_after : *m_before).subspan(strip.first, strip.line.count);
}

void DeckPainter::paint(QPainter& painter, const QRectF& area) const
{
    paintEmptySlots(painter, m_frame.theme, m_grid, m_moment);
    if (m_grid.dense)
        paintCells(painter, area);
    else
        paintCards(painter, area);
    paintMarks(painter, m_frame.theme, m_grid, m_moment);
    if (m_frame.followed)
        paintFollowed(painter);
}

void DeckPainter::paintCards(QPainter& painter, const QRectF& area) const
{
    // A card keeps the colour of the packet that it came from, until the next cut.
    const Count& step = m_frame.playhead.step;
    const auto previous = step > 0 ? m_frame.timeline->passageAfter(step - 1) : nullptr;
    for (const Strip& strip : m_layout.strips) {
        if (!strip.line.first.intersects(area))
            continue;
        const Position source = strip.after ? m_passage->source(strip.first) : strip.first;
        const bool wasOnTop =
            previous ? previous->inTopPacket(previous->source(source)) : strip.inTopPacket;
        const double bottomness =
            std::lerp(wasOnTop ? 0.0 : 1.0, strip.inTopPacket ? 0.0 : 1.0, strip.tint);
        // Where slots are searched, no card may lie over an empty one.
        QRectF box = strip.line.first;
        if (!strip.after && m_passage->move().picking() != Picking::none
            && m_passage->turnOf(source) >= m_layout.landed)
            box.setWidth(std::lerp(box.width(), std::min(box.width(), m_grid.pitch),
                                   eased(m_moment.progress(0))));
        paintCard(painter, m_frame, (*m_before)[source], {box, m_grid.pitch, bottomness});
    }
}

QRgb DeckPainter::cellColor(const Strip& strip, Position index, const CellColors& colors) const
{
    if (!m_layout.shows(strip, index, *m_passage))
        return 0;
    const Card card = cardsOf(strip)[index];
    return m_frame.dims(card) ? m_unlit(card) : colors(card);
}

void DeckPainter::fillStrip(CellCanvas& canvas, const Strip& strip, const CellColors& colors) const
{
    if (strip.partial || m_frame.litCycle)
        canvas.fill(strip.line, [&](Position index) { return cellColor(strip, index, colors); });
    else
        canvas.fill(strip.line, [&colors, cards = cardsOf(strip)](Position index) {
            return colors(cards[index]);
        });
}

void DeckPainter::paintTiles(QPainter& painter, const QRectF& area, const Strip& strip,
                             const CellColors& colors) const
{
    const auto [begin, end] = strip.line.within(area);
    for (Position index = begin; index < end; ++index) {
        const QRectF cell = strip.line.cell(index);
        if (const QRgb color = cellColor(strip, index, colors); color != 0)
            paintTile(painter, m_frame, cardsOf(strip)[index],
                      {cell.topLeft(), cell.size() * tileShare}, color);
    }
}

void DeckPainter::paintCells(QPainter& painter, const QRectF& area) const
{
    const CellColors plain(m_frame.theme.ramp, m_passage->size());
    const QSizeF tile = m_layout.strips.front().line.first.size() * tileShare;
    std::optional<CellCanvas> canvas;
    if (!tilesHaveLabels(m_frame.deck, tile))
        canvas.emplace(painter, area, m_frame.theme.panel);

    // Neighbouring strips mostly share a tint, and making one costs as much as a line of cells.
    CellColors colors = plain;
    std::pair tinted(true, 0.0);
    for (const Strip& strip : m_layout.strips) {
        if (const auto [begin, end] = strip.line.within(area); begin >= end)
            continue;
        if (const std::pair tint(strip.inTopPacket, strip.tint);
            std::exchange(tinted, tint) != tint)
            colors = plain.tinted(strip.inTopPacket ? topPacketColor : bottomPacketColor,
                                  0.72 * strip.tint);
        if (canvas)
            fillStrip(*canvas, strip, colors);
        else
            paintTiles(painter, area, strip, colors);
    }
    if (canvas)
        canvas->paint(painter);
}

void DeckPainter::paintFollowed(QPainter& painter) const
{
    QRectF box = boxOf(*m_frame.followed);
    if (!m_grid.dense)
        box.setWidth(std::min(box.width(), m_grid.pitch));
    paintFollowRing(painter, m_frame.theme, box);
}

std::optional<Card> DeckPainter::cardAt(QPointF point) const
{
    for (auto strip = m_layout.strips.rbegin(); strip != m_layout.strips.rend(); ++strip) {
        if (const auto [begin, end] = strip->line.within({point, point});
            begin < end && m_layout.shows(*strip, begin, *m_passage))
            return cardsOf(*strip)[begin];
    }
    return {};
}

QRectF DeckPainter::boxOf(Card card) const
{
    const Position before = m_frame.timeline->orderAt(m_frame.playhead.step).positionOf(card);
    const Position after = m_passage->destination(before);
    for (const Strip& strip : m_layout.strips) {
        const Position index = (strip.after ? after : before) - strip.first;
        if (index < strip.line.count && m_layout.shows(strip, index, *m_passage))
            return strip.line.cell(index);
    }
    return {};
}

} // namespace faro::ui
