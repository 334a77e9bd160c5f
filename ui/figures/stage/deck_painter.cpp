#include "stage/deck_painter.h"

#include "display_text.h"
#include "paint/card_painter.h"
#include "paint/cell_canvas.h"
#include "paint/ruler.h"
#include "paint/text_painter.h"
#include "stage/followed_card.h"
#include "stage/overlays.h"

#include <QPainter>

#include <algorithm>

namespace faro::ui {
namespace {

/// From 1 to 0 as the cards leave their places, and back as they return.
double inPlace(const MoveProgress& progress)
{
    return std::max(1 - eased(progress.opening * 4), eased(progress.closing * 8 - 7));
}

void paintCells(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                const WholeDeck& deck, const StageLayout& layout)
{
    const RampTable lit(frame.theme.ramp, frame.deck.size());
    const QRgb panel = frame.theme.panel.rgb();
    const RampTable unlit = lit.faded(panel, 0.88);
    const Band& band = layout.whole.band;
    const double level = progress.packetTint * (1 - footShare);
    const auto rows = static_cast<double>(band.rows);
    CellCanvas canvas(painter, layout.deck.adjusted(0, 0, 0, -rulerHeight), frame.theme.panel);
    // A column drains as one card does.
    deck.forEachCard(layout.deck.left(), layout.deck.right(), [&](const PlacedCard& placed) {
        const QRectF& box = placed.pose.box;
        const bool dimmed = frame.dims(placed.card);
        const double packetTint = dimmed || !placed.packet.takesPart()
                                      ? 0
                                      : std::clamp((level - placed.pose.depth) * rows, 0.0, 1.0);
        if (packetTint < 1)
            canvas.fill(box, dimmed ? unlit(placed.card) : lit(placed.card));
        if (packetTint > 0)
            canvas.fill({box.left(), box.top(), box.width(), box.height() * packetTint},
                        packetColor(placed.packet.depth()));
    });
    canvas.paint(painter);
}

void paintPlaced(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                 const PlacedCard& placed)
{
    painter.setOpacity(placed.opacity);

    // A marked card stands proud of the deck, while there is room.
    const bool marked = frame.isMarked(placed.card);
    const QRectF box = placed.pose.box.translated(
        0, marked ? -std::min(14.0, placed.pose.box.height() / 6) * inPlace(progress) : 0);
    paintCard(painter, frame, placed.card,
              {box, placed.packet.depth(), !placed.packet.takesPart() ? 0 : progress.packetTint});
    if (marked)
        paintMarkRing(painter, frame.theme, box);
    painter.setOpacity(1);
}

void paintFadingRuler(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                      const Track& track, Index first = 0)
{
    if (inPlace(progress) == 0)
        return;
    painter.setOpacity(inPlace(progress));
    paintRuler(painter, frame, track.band, track.ruler, first);
    painter.setOpacity(1);
}

/// In the ruler's place, while the packets are apart.
void paintPacketSizes(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                      const Track& track)
{
    const AnimatedMove move = frame.moveAfter(progress.step);
    if (!move.style().showsCut() || inPlace(progress) > 0)
        return;
    const TextStyle style{11, frame.theme.mutedInk};
    const DeckSize rest = move.reach() - move.cut();
    const QString top =
        Tr::tr("top: %1 card(s)", nullptr, pluralOf(move.cut())).arg(numberText(move.cut()));
    const QString bottom =
        Tr::tr("bottom: %1 card(s)", nullptr, pluralOf(rest)).arg(numberText(rest));

    // The line ends with the last card that takes part, if both sizes fit by then.
    QRectF line = track.ruler;
    const double needed = textWidth(painter, top, style) + 16 + textWidth(painter, bottom, style);
    const double end = track.band.boxOf(move.reach() - 1).right() + track.lanes.gap / 2;
    line.setRight(std::min(line.right(), std::max(end, line.left() + needed)));
    const double split = line.width() * textWidth(painter, top + ' ', style) / needed;
    paintLine(painter, line.adjusted(0, 0, split - line.width(), 0), top, style);
    paintLine(painter, line.adjusted(split, 0, 0, 0), bottom,
              {style.size, style.color, Qt::AlignRight});
}

/// Round each run of neighbours that the close-up shows.
void paintOutlines(QPainter& painter, const Theme& theme, const WholeDeck& deck,
                   const CloseUp& closeUp)
{
    std::vector<QRectF> runs;
    for (std::size_t i = 0; i < closeUp.sources.size(); ++i) {
        const QRectF box = deck.cardFrom(closeUp.sources[i]).pose.box;
        const double reach = 2 * box.width() + 4;
        const bool continues = i > 0 && closeUp.sources[i] == closeUp.sources[i - 1] + 1
                               && box.left() < runs.back().right() + reach
                               && box.right() > runs.back().left() - reach;
        if (continues)
            runs.back() |= box;
        else
            runs.push_back(box);
    }
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(theme.panel, 3.5), QPen(theme.ink, 1.5)}) {
        painter.setPen(pen);
        for (const QRectF& run : runs)
            painter.drawRoundedRect(run.adjusted(-2, -2, 2, 2), 2, 2);
    }
}

void paintCloseUp(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                  const StageLayout& layout, const CloseUp& closeUp)
{
    const Theme& theme = frame.theme;
    const QRectF& panel = layout.closeUpPanel;
    const QRectF& row = layout.closeUp->band.box;
    painter.fillRect(panel.toRect(), QColor(mix(theme.panel.rgb(), theme.window.rgb(), 0.6)));
    paintLine(painter, {panel.left() + 7, panel.top() + 3, 120, 14}, Tr::tr("Close-up"),
              {11, theme.mutedInk});
    const auto paintDots = [&](double x) {
        paintLine(painter, {x - 12, row.top(), 24, row.height()}, "⋯",
                  {16, theme.mutedInk, Qt::AlignHCenter});
    };
    const double beyond = layout.closeUp->lanes.gap / 2 + 14;
    if (closeUp.first > 0)
        paintDots(row.left() - beyond);
    if (closeUp.first + layout.closeUp->band.size < frame.deck.size())
        paintDots(row.right() + beyond);
    if (closeUp.gapAt)
        paintDots(*closeUp.gapAt);
    paintFadingRuler(painter, frame, progress, *layout.closeUp, closeUp.first);
    for (const PlacedCard& placed : closeUp.cards)
        paintPlaced(painter, frame, progress, placed);
    if (const auto followed = std::ranges::find(closeUp.cards, frame.followed, &PlacedCard::card);
        followed != closeUp.cards.end())
        paintFollowRing(painter, theme, followed->pose.box);
}

} // namespace

void paintDeck(QPainter& painter, const Frame& frame, const MoveProgress& progress,
               const StageLayout& layout)
{
    const WholeDeck deck(frame, progress, layout.whole);
    const Band& band = layout.whole.band;
    const CloseUp closeUp =
        layout.closeUp ? closeUpOf(frame, progress, *layout.closeUp) : CloseUp{};
    painter.save();
    painter.setClipRect(layout.deck.adjusted(-6, -10, 6, 4).toRect());
    if (band.rows > 1 || !cardsHaveLabels(frame, band.pitch)) {
        paintCells(painter, frame, progress, deck, layout);
        for (const Index card : frame.soughtMarks())
            paintMarkRing(painter, frame.theme,
                          deck.cardFrom(frame.orderAt(progress.step).positionOf(card)).pose.box);
        paintFadingRuler(painter, frame, progress, layout.whole);
    } else {
        paintFadingRuler(painter, frame, progress, layout.whole);
        paintEmptySlots(painter, frame, progress, deck);
        deck.forEachCard(layout.deck.left(), layout.deck.right(), [&](const PlacedCard& placed) {
            paintPlaced(painter, frame, progress, placed);
        });
    }
    if (layout.closeUp && progress.phase)
        paintPacketSizes(painter, frame, progress, layout.whole);
    paintOutlines(painter, frame.theme, deck, closeUp);
    paintOverlays(painter, frame, progress, deck, layout);
    if (frame.followed)
        paintTrail(painter, frame, progress, deck, layout);
    painter.restore();
    if (layout.closeUp)
        paintCloseUp(painter, frame, progress, layout, closeUp);
}

void paintDraggedCard(QPainter& painter, const Frame& frame, const StageLayout& layout, Index card,
                      QPointF point)
{
    const Index to = positionNear(frame, layout, point);
    const QRectF place = layout.whole.band.boxOf(to);
    const double x = to > frame.orderAt(frame.pictured.step).positionOf(card) ? place.right() + 1
                                                                              : place.left() - 1;
    painter.setPen(QPen(frame.theme.accent, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(x, place.top() - 12, x, place.bottom() + 4));

    const QRectF box(point + QPointF(-22, -74), QSizeF(44, 64));
    paintCard(painter, frame, card, {box});
    const QString text = Tr::tr("to %1").arg(frame.positionText(to));
    const TextStyle style{13, inkOn(frame.theme.accent.rgb()), Qt::AlignHCenter, true};
    const QRectF tag(box.right() + 4, box.top(), textWidth(painter, text, style) + 14, 22);
    painter.setPen(Qt::NoPen);
    painter.setBrush(frame.theme.accent);
    painter.drawRoundedRect(tag, 6, 6);
    paintLine(painter, tag, text, style);
}

} // namespace faro::ui
