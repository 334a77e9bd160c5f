#include "paint/ribbon_card.h"

#include "paint/card_painter.h"
#include "paint/playing_face.h"
#include "paint/text_painter.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace faro::ui {
namespace {

/// A card's shadow falls on the table, and on the card at its left. A few flat strips are far
/// quicker than a blur, and look the same at this size.
constexpr std::array shadowDepths{0.2, 0.1, 0.04};

void paintShadowBeneath(QPainter& painter, const QRectF& strip, double strength)
{
    QRectF line = strip;
    for (const double depth : shadowDepths) {
        painter.fillRect(line, QColor(0, 0, 0, qRound(255 * depth * strength)));
        line.translate(0, 1);
    }
}

void paintShadowOfNext(QPainter& painter, const QRectF& box, const Tones& tones, double x,
                       double radius)
{
    QRectF strip(x - 1, box.top() + radius, 1, box.height() - 2 * radius);
    for (const double depth : shadowDepths) {
        paintShade(painter, box, strip, tones, depth);
        strip.translate(-1, 0);
    }
}

/// The type is sized for the corner's usual width, so it does not change as the cards move.
void paintPlainIndex(QPainter& painter, const Frame& frame, Index card, const QRectF& corner,
                     double usualWidth, QRgb ink)
{
    const QString label = frame.cardText(card);
    const qsizetype length =
        frame.deck().isNumbered() ? frame.cardText(frame.deck().size() - 1).size() : label.size();
    if (length > 3) {
        paintTurnedLabel(painter, corner.adjusted(0, 2, 0, -10), label,
                         std::clamp(usualWidth * 0.58, 9.0, 16.0), ink);
        return;
    }
    if (frame.deck().isNumbered() && usualWidth < 10.5) {
        // Two digits would not fit side by side, so one stands above the other.
        QRectF line(corner.topLeft(), QSizeF(corner.width(), 10));
        for (const QChar digit : label) {
            paintLabel(painter, line, digit, 10, ink);
            line.translate(0, line.height());
        }
        return;
    }
    // Where Present magnifies the picture, smaller type can be read, and leaves the numbers apart.
    const double least =
        frame.appearance.output == Output::presentation && painter.worldTransform().m11() > 1.25
            ? 8
            : 10;
    const double size =
        std::clamp(length > 2 ? usualWidth * 0.4 : 2.5 + usualWidth * 0.43, least, 21.0);
    paintLabel(painter, {corner.topLeft(), QSizeF(corner.width(), size * 1.4)}, label, size, ink);
}

} // namespace

void paintRibbonCard(QPainter& painter, const Frame& frame, Index card, const CardLook& look,
                     const Overlap& overlap)
{
    const QRectF& box = look.box;
    const double radius = std::min(cornerRadius(box), 3 + 4 * overlap.open);
    const auto face = faceOf(frame, card);

    // Most of a covered card is never seen, so it is drawn only as far as the next card's corners.
    CardLook seen = look;
    seen.box.setWidth(std::min(box.width(), overlap.inSight + 2 * radius));
    const Tones tones = tonesOf(frame, card, look);
    paintShadowBeneath(painter,
                       {std::round(box.left()) + 2, std::round(box.bottom()),
                        std::round(box.left() + std::min(overlap.inSight, box.width() - 4))
                            - std::round(box.left()),
                        1},
                       overlap.open);
    paintBlankCard(painter, seen.box, radius, tones, face ? playingCardEdge : 0xFFF4F2FA);
    if (overlap.inSight < box.width() - radius)
        paintShadowOfNext(painter, box, tones, box.left() + overlap.inSight, radius);

    const QRectF body = look.body();
    const QRectF corner(body.left() + 0.8, body.top() + 4,
                        std::min(overlap.corner, overlap.inSight) - 1, body.height() - 4);
    if (face)
        paintIndex(painter, corner, *face, std::clamp(overlap.corner * 0.68, 10.0, 24.0));
    else
        paintPlainIndex(painter, frame, card, corner, overlap.corner,
                        labelColor(frame, card, look, 0.1));

    // The face fades in over the last quarter, unless a wide index stands where it would be.
    const double clearness = std::min(std::min(overlap.inSight / box.width(), overlap.open) * 4 - 3,
                                      (box.width() / overlap.corner - 2.4) * 8);
    if (clearness > 0) {
        const double margin = std::min(corner.width(), box.width() * 0.22);
        const QRectF field = body.adjusted(margin + 2, 0, -margin - 2, 0);
        painter.setOpacity(std::min(clearness, 1.0));
        if (face)
            paintPips(painter, field.adjusted(0, body.height() * 0.12, 0, -body.height() * 0.1),
                      *face);
        else
            paintPlainFace(
                painter, frame,
                box.adjusted(margin * 0.7, 0, -margin * 0.5, -box.height() * footShare / 2),
                frame.cardText(card), labelColor(frame, card, look, 0.5));
        painter.setOpacity(1);
    }
    seen.box.setWidth(corner.width());
    paintPacketDot(painter, seen, corner.center().x());
    paintStackNumber(painter, frame, card,
                     {corner.left(), box.top(), corner.width(), box.height()});
    paintVeil(painter, frame, card,
              {box.topLeft(), QSizeF(std::min(box.width(), overlap.inSight), box.height())});
}

} // namespace faro::ui
