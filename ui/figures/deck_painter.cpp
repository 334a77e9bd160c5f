#include "deck_painter.h"

#include "card_painter.h"
#include "stage_marks.h"

#include <QPainter>

namespace faro::ui {

DeckPainter::DeckPainter(const Frame& frame, const StageGrid& grid)
    : m_frame(frame), m_grid(grid), m_passage(frame.timeline->passageAfter(frame.playhead.step)),
      m_before(frame.timeline->cardsAt(frame.playhead.step)),
      m_moment{*m_passage, phasesOf(m_passage->move(), frame.findsCut), frame.playhead.fraction,
               frame.byCard},
      m_layout(stageLayout(grid, m_moment))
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

void DeckPainter::paintCells(QPainter& painter, const QRectF& area) const
{
    const CellColors plain(m_frame.theme.ramp, m_passage->size());
    const QSizeF tile = m_layout.strips.front().line.first.size() * 0.92;
    std::optional<CellCanvas> canvas;
    if (!tilesHaveLabels(m_frame.deck, tile))
        canvas.emplace(painter, area, m_frame.theme.panel);

    CellColors colors = plain;
    CellColors dimmed = plain.tinted(m_frame.theme.panel.rgb(), 0.88);
    const Strip* tintedFor = nullptr;
    for (const Strip& strip : m_layout.strips) {
        const auto [begin, end] = strip.line.within(area);
        if (begin >= end)
            continue;
        if (!tintedFor || tintedFor->tint != strip.tint
            || tintedFor->inTopPacket != strip.inTopPacket) {
            colors = plain.tinted(strip.inTopPacket ? topPacketColor : bottomPacketColor,
                                  0.72 * strip.tint);
            tintedFor = &strip;
        }
        const std::span<const Card> cards = cardsOf(strip);
        const auto colorOf = [&](Position index) -> QRgb {
            if (!m_layout.shows(strip, index, *m_passage))
                return 0;
            const Card card = cards[index];
            return m_frame.dims(card) ? dimmed(card) : colors(card);
        };
        if (canvas && !strip.partial && !m_frame.litCycle)
            canvas->fill(strip.line, [cards, &colors](Position index) {
                return colors(cards[index]);
            }); // The usual case, with no test a card.
        else if (canvas)
            canvas->fill(strip.line, colorOf);
        for (Position index = begin; !canvas && index < end; ++index) {
            if (const QRgb color = colorOf(index); color != 0)
                paintTile(painter, m_frame, cards[index], {strip.line.cell(index).topLeft(), tile},
                          color);
        }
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
