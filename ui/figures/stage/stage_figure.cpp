#include "stage/stage_figure.h"

#include "display_text.h"
#include "order_text.h"
#include "paint/text_painter.h"
#include "stage/deck_painter.h"
#include "stage/followed_card.h"
#include "stage/stage_captions.h"
#include "stage/tally.h"

#include <QPainter>

namespace faro::ui {
namespace {

void paintHeading(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                  const StageLayout& layout, double reserved)
{
    const QRectF& box = layout.heading;
    const double right =
        paintTally(painter, frame, progress, box.adjusted(0, 0, -reserved, 0)) - 14;
    const bool beside = layout.caption.top() < box.center().y() + 10;
    const QRectF line(box.left(), box.top() + 1, right - box.left(),
                      beside ? 24 : box.height() - 4);
    constexpr double smallestTitle = 12;
    QString title = stageTitle(frame, progress);
    if (textWidth(painter, title, {smallestTitle, {}, {}, true}) > line.width())
        title = briefStageTitle(frame, progress);
    TextStyle style{18, isHome(frame, progress) ? frame.theme.good : frame.theme.ink, Qt::AlignLeft,
                    true};
    while (style.size > smallestTitle && textWidth(painter, title, style) > line.width())
        --style.size;
    paintLine(painter, line, title, style);
    paintLine(painter,
              {layout.caption.topLeft(),
               QSizeF(beside ? line.width() : box.width(), layout.caption.height())},
              stageCaption(frame, progress), {13, frame.theme.mutedInk});
}

/// It names only the colours that are on the stage, from the right of `box` for as long as they
/// fit. Returns where it ends on the left.
double paintKey(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                const QRectF& box)
{
    const TextStyle style{12, frame.theme.mutedInk};
    double x = box.right();
    const auto entry = [&](const QString& text, double width, const QBrush& brush,
                           bool dotted = false) {
        const double length = textWidth(painter, text, style);
        const QRectF swatch(x - length - 5 - width, box.center().y() - 6, width, 12);
        if (swatch.left() < box.left())
            return;
        paintLine(painter, {x - length, box.top(), length, box.height()}, text, style);
        painter.setPen(Qt::NoPen);
        painter.setBrush(brush);
        painter.drawRoundedRect(swatch, 3, 3);
        painter.setBrush(dotted ? QBrush(inkOn(bottomPacketColor)) : Qt::NoBrush);
        painter.drawEllipse(swatch.center(), 2, 2);
        x = swatch.left() - 14;
    };
    QLinearGradient ramp(0, 0, 1, 0);
    ramp.setCoordinateMode(QGradient::ObjectBoundingMode);
    ramp.setStops({{0, rampColor(frame.theme.ramp, 0, 2)}, {1, rampColor(frame.theme.ramp, 1, 2)}});
    entry(Tr::tr("starting place"), 36, ramp);
    if (progress.packetTint > 0) {
        const bool halves = frame.timeline->moveAfter(progress.step).isPerfect();
        entry(halves ? Tr::tr("bottom half") : Tr::tr("bottom packet"), 12,
              QColor(bottomPacketColor), true);
        entry(halves ? Tr::tr("top half") : Tr::tr("top packet"), 12, QColor(topPacketColor));
    }
    return x;
}

QString hintFor(const Frame& frame)
{
    if (frame.output == Output::presentation)
        return Tr::tr("Space plays · Page Down steps · Ctrl+1 for History · Esc leaves");
    return frame.onScreen() ? Tr::tr("The top is at the left. Click a card to follow it.")
                            : QString();
}

void paintFooter(QPainter& painter, const Frame& frame, const MoveProgress& progress, QRectF box)
{
    if (frame.followed)
        box.setLeft(box.left() + paintFollowedSum(painter, frame, progress, box) + 16);
    if (!frame.marks.empty()) {
        const QString marks = marksText(frame, frame.orderAt(talliedStep(frame, progress)));
        const TextStyle style{14, frame.theme.ink};
        paintLine(painter, box, marks, style);
        box.setLeft(box.left() + textWidth(painter, marks, style) + 16);
    }
    box.setRight(paintKey(painter, frame, progress, box));
    const TextStyle style{12, frame.theme.mutedInk};
    if (!frame.followed && frame.marks.empty()
        && textWidth(painter, hintFor(frame), style) <= box.width())
        paintLine(painter, box, hintFor(frame), style);
}

} // namespace

ZoomRange StageFigure::zoomRange(const Frame& frame, QSizeF size) const
{
    return stageZoomRange(frame, size);
}

double StageFigure::heightFor(const Frame& frame, double width, double most) const
{
    const double usual = Figure::heightFor(frame, width, most);
    const StageLayout layout = stageLayout(frame, {{width, usual}});
    const double spare = layout.deck.height() - 2 * layout.whole.band.box.height() - 16;
    return layout.closeUp ? usual : usual - std::round(std::max(0.0, spare));
}

void StageFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    if (!frame.timeline) {
        paintParagraph(painter, {{}, viewport.size}, describe(frame),
                       {15, frame.theme.mutedInk, Qt::AlignHCenter});
        return;
    }
    const MoveProgress progress = progressOf(frame);
    const StageLayout layout = stageLayout(frame, viewport);
    paintDeck(painter, frame, progress, layout);
    paintHeading(painter, frame, progress, layout, m_reserved);
    paintFooter(painter, frame, progress, layout.footer);
}

QString StageFigure::describe(const Frame& frame) const
{
    return frame.timeline ? stageDescription(frame) : Tr::tr("Working out the routine…");
}

Hit StageFigure::hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const
{
    if (!frame.timeline)
        return {};
    const MoveProgress progress = progressOf(frame);
    const StageLayout layout = stageLayout(frame, viewport);
    std::optional<Index> card;
    const auto test = [&](const PlacedCard& placed) {
        if (placed.opacity > 0.5 && placed.pose.box.adjusted(-0.5, -0.5, 0.5, 0.5).contains(point))
            card = placed.card;
    };
    if (layout.deck.contains(point))
        WholeDeck(frame, progress, layout.whole)
            .forEachCard(layout.deck.left(), layout.deck.right(), test);
    else if (layout.closeUp)
        std::ranges::for_each(closeUpOf(frame, progress, *layout.closeUp).cards, test);
    if (!card)
        return {};
    const Index position = frame.orderAt(talliedStep(frame, progress)).positionOf(*card);
    return {.text = frame.cardAndPosition(*card, position), .card = card};
}

std::optional<QPointF> StageFigure::locateFollowed(const Frame& frame,
                                                   const Viewport& viewport) const
{
    if (!frame.timeline || !frame.followed)
        return {};
    const MoveProgress progress = progressOf(frame);
    const Index position = frame.orderAt(progress.step).positionOf(*frame.followed);
    return WholeDeck(frame, progress, stageLayout(frame, viewport).whole)
        .cardFrom(position)
        .pose.box.center();
}

} // namespace faro::ui
