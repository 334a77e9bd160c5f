#include "stage/stage_figure.h"

#include "display_text.h"
#include "move_text.h"
#include "numerals.h"
#include "order_text.h"
#include "paint/text_painter.h"
#include "stage/deck_painter.h"
#include "stage/followed_card.h"
#include "stage/heading.h"
#include "stage/ring_captions.h"
#include "stage/rings_painter.h"
#include "stage/stage_captions.h"
#include "stage/teeth.h"

#include <QPainter>

namespace faro::ui {
namespace {

/// Returns a stripe for each of the first few packets between the top one and the bottom one.
QGradientStops middlePacketStripes(int packets)
{
    const int stripes = std::min(packets - 2, 3);
    QGradientStops stops;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        for (const double edge : {0.01, 0.99})
            stops.emplace_back((stripe + edge) / stripes, QColor(packetColor(stripe + 1, packets)));
    }
    return stops;
}

/// It names only the colours that are on the stage, from the right of `box` for as long as they
/// fit. Returns where it ends on the left.
double paintKey(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                const QRectF& box)
{
    const TextStyle style{12, frame.theme().mutedInk};
    double x = box.right();
    const auto entry = [&](const QString& text, double width, const QGradientStops& colors) {
        const double length = textWidth(painter, text, style);
        const QRectF swatch(x - length - 5 - width, box.center().y() - 6, width, 12);
        if (swatch.left() < box.left())
            return;
        paintLine(painter, {x - length, box.top(), length, box.height()}, text, style);
        painter.setPen(Qt::NoPen);
        // Not relative to the shape: with such a brush set, Qt misplaces the next static text.
        QLinearGradient gradient(swatch.topLeft(), swatch.topRight());
        gradient.setStops(colors);
        painter.setBrush(gradient);
        painter.drawRoundedRect(swatch, 3, 3);
        x = swatch.left() - 14;
    };
    const QGradientStops ramp{{0, rampColor(frame.theme().ramp, 0, 2)},
                              {1, rampColor(frame.theme().ramp, 1, 2)}};
    const QGradientStops top{{0, QColor(topPacketColor)}};
    const QGradientStops bottom{{0, QColor(bottomPacketColor)}};
    // An edit may change the stack that the numbers belong to, so it is always named.
    entry(frame.run.stackNumbers() ? Tr::tr("starting place, with the number in %1")
                                         .arg(translated(frame.run.stackNumbers()->title))
                                   : Tr::tr("starting place"),
          36, ramp);
    if (progress.packetTint > 0 && !frame.showsRings()) {
        const auto shuffle = frame.run.moveAfter(progress.step).perfect();
        const bool halves = shuffle && shuffle->piles == 2;
        const auto packets =
            static_cast<int>(frame.run.transitionAfter(progress.step).packetCount());
        if (packets > 2) {
            entry(Tr::tr("bottom"), 12, bottom);
            entry(Tr::tr("middle"), packets > 3 ? 24 : 12, middlePacketStripes(packets));
            entry(Tr::tr("top"), 12, top);
            return x;
        }
        entry(halves ? Tr::tr("bottom half") : Tr::tr("bottom packet"), 12, bottom);
        entry(halves ? Tr::tr("top half") : Tr::tr("top packet"), 12, top);
    }
    return x;
}

QString hintFor(const Frame& frame, DeckLook look)
{
    if (!frame.givesHints())
        return {};
    if (frame.showsOneCard())
        return isHome(frame, progressOf(frame))
                   ? Tr::tr("Click another card to make it yours.")
                   : Tr::tr(
                         "Click Next for another shuffle, or click another card to make it yours.");
    const bool hasWord =
        look == DeckLook::sideView && !edgeWordFor(frame).isEmpty() && !frame.showsRings();
    if (frame.moment().pictured == Playhead{})
        return hasWord ? Tr::tr("This is the deck from its side, with a word written on its edge. "
                                "Click Shuffle.")
                       : Tr::tr("Click Shuffle to play, or Next to go one at a time.");
    if (hasWord)
        return Tr::tr("Each card carries its own slice of the word.");
    return frame.appearance.beneath == Beneath::history
                   && unitOfRepeats(frame.routine()) == Unit::shuffles
               ? Tr::tr("Each row below is the deck after a shuffle. Click a card to follow it.")
               : Tr::tr("Click a card to follow it.");
}

void paintFooter(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                 const StageLayout& layout, const QString& hint)
{
    QRectF box = layout.footer;
    if (box.isEmpty())
        return;
    // Under One card, History has the sums.
    const bool hasSum =
        frame.view.followed && (!frame.showsOneCard() || Numerals(frame).areBinary());
    if (hasSum)
        box.setLeft(box.left() + paintFollowedSum(painter, frame, progress, box) + 16);
    if (!frame.run.plan().marks.empty()) {
        const QString marks = marksText(frame, frame.run.orderAt(settledStep(frame, progress)));
        const TextStyle style{14, frame.theme().ink};
        paintLine(painter, box, marks, style);
        box.setLeft(box.left() + textWidth(painter, marks, style) + 16);
    }
    box.setRight(paintKey(painter, frame, progress, box));
    const TextStyle style{12, frame.theme().mutedInk};
    if (!hasSum && frame.run.plan().marks.empty() && textWidth(painter, hint, style) <= box.width())
        paintLine(painter, box, hint, style);
}

void paintDeckAndHeading(QPainter& painter, const Frame& frame, const StageLayout& layout,
                         double reserved)
{
    if (frame.showsRings())
        paintRings(painter, frame, layout);
    else
        paintDeck(painter, frame, progressOf(frame), layout);
    paintHeading(painter, frame, layout, reserved);
}

} // namespace

ZoomRange StageFigure::zoomRange(const Frame& frame, QSizeF size) const
{
    return frame.showsRings() ? ZoomRange{} : stageColumns(frame, {size}).range;
}

double StageFigure::heightFor(const Frame& frame, double width, double most) const
{
    const double lanes = stageHeight(frame, width);
    return frame.why() == Why::everyCard ? std::max(lanes, Figure::heightFor(frame, width, most))
                                         : lanes;
}

void StageFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    if (!frame.run.isReady()) {
        paintParagraph(painter, {{}, viewport.size}, describe(frame),
                       {15, frame.theme().mutedInk, Qt::AlignHCenter});
        return;
    }
    const MoveProgress progress = progressOf(frame);
    const StageLayout layout = stageLayout(frame, viewport);
    if (frame.pinned) {
        Frame pinned = frame.ofPinned();
        if (pinned.appearance.beneath == Beneath::history
            && pinned.deck().size() != frame.deck().size())
            pinned.appearance.beneath = Beneath::anotherTab; // History's ruler is not this deck's.
        paintDeckAndHeading(painter, pinned, pinnedLayout(pinned, viewport.size), m_reserved);
    }
    paintDeckAndHeading(painter, frame, layout, frame.pinned ? 0 : m_reserved);
    if (!frame.showsRings() || frame.pinned) {
        paintFooter(painter, frame, progress, layout, hintFor(frame, layout.whole.look));
        return;
    }
    paintFittedLine(painter, layout.footer, ringsConclusion(frame),
                    {16, frame.theme().ink, Qt::AlignHCenter, true}, 11);
}

QString StageFigure::describe(const Frame& frame) const
{
    return frame.run.isReady() ? stageDescription(frame) : Tr::tr("Working out the routine…");
}

Hit StageFigure::hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const
{
    if (!frame.run.isReady())
        return {};
    const MoveProgress progress = progressOf(frame);
    const StageLayout layout = stageLayout(frame, viewport);
    std::vector<PlacedCard> cards;
    std::optional<Index> card;
    if (frame.showsRings()) {
        card = cardInRingsAt(frame, layout, point);
    } else if (layout.closeUp && layout.closeUpPanel.contains(point)) {
        cards = closeUpOf(frame, progress, layout).cards;
    } else if (!layout.deck.contains(point)) {
        return {};
    } else if (layout.whole.band.pitch() >= narrowestTooth) {
        cards = WholeDeck(frame, progress, layout.whole)
                    .cardsBetween(layout.deck.left(), layout.deck.right());
    } else if (const auto position = layout.whole.band.slotAt(point);
               position && inPlace(progress) == 1) {
        card = frame.run.orderAt(settledStep(frame, progress)).cardAt(*position);
    }
    for (const PlacedCard& placed : cards) {
        if (placed.pose.box.adjusted(-0.5, -0.5, 0.5, 0.5).contains(point))
            card = placed.card;
    }
    if (!card)
        return {};
    const Index position = frame.run.orderAt(settledStep(frame, progress)).positionOf(*card);
    return {.text = frame.cardAndPosition(*card, position), .card = card};
}

std::optional<QPointF> StageFigure::locateFollowed(const Frame& frame,
                                                   const Viewport& viewport) const
{
    if (!frame.run.isReady() || !frame.view.followed || frame.showsRings())
        return {};
    const MoveProgress progress = progressOf(frame);
    const Index position = frame.run.orderAt(progress.step).positionOf(*frame.view.followed);
    return WholeDeck(frame, progress, stageLayout(frame, viewport).whole)
        .cardFrom(position)
        .inSight()
        .center();
}

} // namespace faro::ui
