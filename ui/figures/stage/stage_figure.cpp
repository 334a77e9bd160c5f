#include "stage/stage_figure.h"

#include "display_text.h"
#include "paint/text_painter.h"
#include "stage/deck_painter.h"
#include "stage/stage_captions.h"

#include <faro/limits.h>

#include <QPainter>

namespace faro::ui {
namespace {

constexpr double footerHeight = 32;
constexpr double markerWidth = 14;

QRectF deckArea(QSizeF size)
{
    constexpr double side = StageFigure::margin + markerWidth;
    const QSizeF room = size - QSizeF(2 * side, StageFigure::headerHeight + 4 + footerHeight);
    return {QPointF(side, StageFigure::headerHeight + 4), room.expandedTo({40, 20})};
}

QString whyEmpty(const Frame& frame)
{
    if (frame.deck.size() <= limits::heldDeck)
        return Tr::tr("Working out the routine…");
    return Tr::tr("%1 cards are too many to draw: the stage holds %2.\n"
                  "The count is still exact, and the Cycles tab shows why.")
        .arg(numberText(frame.deck.size()), numberText(limits::heldDeck));
}

void paintHeader(QPainter& painter, const Frame& frame, const QRectF& box)
{
    const bool restored = isRestored(frame);
    const QString title = stageTitle(frame);
    paintLine(painter, {box.left(), 7, box.width(), 22}, restored ? "✓ " + title : title,
              {16, restored ? frame.theme.good : frame.theme.ink, Qt::AlignLeft, true});
    paintLine(painter, {box.left(), 29, box.width(), 18}, stageCaption(frame),
              {13, frame.theme.mutedInk});
}

/// Draws from the right edge of `box` leftwards, and returns where it ended.
double paintKey(QPainter& painter, const Frame& frame, const QRectF& box, bool dense)
{
    const TextStyle style{12, frame.theme.mutedInk};
    double x = box.right();
    const auto entry = [&](const QString& text, double width, const QBrush& brush) {
        const double length = textWidth(painter, text, style);
        paintLine(painter, {x - length, box.top(), length, box.height()}, text, style);
        const QRectF swatch(x - length - 5 - width, box.center().y() - 6, width, 12);
        painter.setPen(Qt::NoPen);
        painter.setBrush(brush);
        painter.drawRoundedRect(swatch, 3, 3);
        x = swatch.left() - 14;
        return swatch;
    };
    QLinearGradient ramp(0, 0, 1, 0);
    ramp.setCoordinateMode(QGradient::ObjectBoundingMode);
    constexpr Position stops = 9;
    const CellColors cells(frame.theme.ramp, stops);
    for (Card stop = 0; stop < stops; ++stop)
        ramp.setColorAt(stop / (stops - 1.0),
                        QColor(dense ? cells(stop) : rampColor(frame.theme.ramp, stop, stops)));
    entry(Tr::tr("starting place"), 36, ramp);
    const bool halves = std::ranges::all_of(frame.routine.moves(), [](const Move& move) {
        return move.isPerfect() || move.choreography() == Choreography::oneByOne;
    });
    const QRectF bottom = entry(halves ? Tr::tr("bottom half") : Tr::tr("bottom packet"), 12,
                                QColor(bottomPacketColor));
    painter.setBrush(QColor(inkOn(bottomPacketColor)));
    if (!dense)
        painter.drawEllipse(bottom.center(), 2, 2);
    entry(halves ? Tr::tr("top half") : Tr::tr("top packet"), 12, QColor(topPacketColor));
    return x;
}

/// The word "top", on its side, before the first place.
void paintTopMarker(QPainter& painter, const Frame& frame, const StageGrid& grid)
{
    const QString word = Tr::tr("TOP");
    const double length = textWidth(painter, word, {10, {}, {}, true});
    const double y = grid.origin.y() + std::max(0.0, (grid.card.height() - length) / 2);
    // It fades while the cards are away from their places.
    const double away =
        std::min(std::min(frame.playhead.fraction, 1 - frame.playhead.fraction) * 25, 1.0);
    if (away < 1) {
        paintTurnedLabel(painter, {grid.origin.x() - markerWidth - 4, y, markerWidth, length}, word,
                         10, mix(frame.theme.mutedInk.rgb(), frame.theme.panel.rgb(), away));
    }
}

} // namespace

StageGrid StageFigure::grid(const Frame& frame, const Viewport& viewport) const
{
    const ZoomRange range = zoomRange(frame, viewport.size);
    return stageGrid(frame.deck, range.area).zoomed(range.area, viewport.content(range));
}

ZoomRange StageFigure::zoomRange(const Frame& frame, QSizeF size) const
{
    const QRectF area = deckArea(size);
    if (!frame.timeline)
        return {area};
    constexpr double widestPitch = 72;
    return {area, widestPitch / stageGrid(frame.deck, area).pitch};
}

void StageFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    const QRectF inner = QRectF({}, viewport.size).adjusted(margin, 0, -margin, 0);
    if (!frame.timeline) {
        paintParagraph(painter, inner, whyEmpty(frame),
                       {15, frame.theme.mutedInk, Qt::AlignHCenter});
        return;
    }
    paintHeader(painter, frame, inner.adjusted(0, 0, -m_reserved, 0));

    const StageGrid places = grid(frame, viewport);
    const QRectF clip =
        deckArea(viewport.size).adjusted(-markerWidth - 12, -4, markerWidth + 12, 4);
    painter.save();
    painter.setClipRect(clip.toRect());
    DeckPainter(frame, places).paint(painter, clip);
    paintTopMarker(painter, frame, places);
    painter.restore();

    QRectF footer(inner.left(), inner.bottom() - footerHeight + 2, inner.width(), footerHeight - 4);
    footer.setRight(paintKey(painter, frame, footer, places.dense));
    if (frame.followed)
        paintLine(painter, footer, followedCaption(frame),
                  {13, frame.theme.ink, Qt::AlignLeft, true});
    else if (frame.onScreen && places.dense)
        paintLine(painter, footer,
                  Tr::tr("Scroll to zoom, drag to pan, click a card to follow it."),
                  {12, frame.theme.mutedInk});
    else if (frame.onScreen)
        paintLine(painter, footer, Tr::tr("Click a card to follow it."),
                  {12, frame.theme.mutedInk});
}

QString StageFigure::describe(const Frame& frame) const
{
    return frame.timeline ? stageDescription(frame) : whyEmpty(frame);
}

Hit StageFigure::hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const
{
    if (!frame.timeline
        || !deckArea(viewport.size).adjusted(-markerWidth, 0, markerWidth, 0).contains(point))
        return {};
    const auto card = DeckPainter(frame, grid(frame, viewport)).cardAt(point);
    if (!card)
        return {};
    const Position position = frame.timeline->orderAt(frame.playhead.step).positionOf(*card);
    return {.text = cardAndPosition(frame, *card, position), .card = card};
}

std::optional<QPointF> StageFigure::locateFollowed(const Frame& frame,
                                                   const Viewport& viewport) const
{
    if (!frame.timeline || !frame.followed)
        return {};
    return DeckPainter(frame, grid(frame, viewport)).boxOf(*frame.followed).center();
}

} // namespace faro::ui
