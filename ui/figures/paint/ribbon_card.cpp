#include "paint/ribbon_card.h"

#include "paint/card_painter.h"
#include "paint/playing_face.h"
#include "paint/suit_shape.h"
#include "paint/text_painter.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace faro::ui {
namespace {

/// A card's shadow falls on the card at its left. A few flat strips are far
/// quicker than a blur, and look the same at this size.
constexpr std::array shadowDepths{0.2, 0.1, 0.04};

void paintShadowOfNext(QPainter& painter, const QRectF& box, const Tones& tones, double x,
                       double radius)
{
    QRectF strip(x - 1, box.top() + radius, 1, box.height() - 2 * radius);
    for (const double depth : shadowDepths) {
        paintShade(painter, box, strip, tones, depth);
        strip.translate(-1, 0);
    }
}

void paintPlainIndex(QPainter& painter, const Frame& frame, Index card, const QRectF& room,
                     QRgb ink)
{
    const QString label = frame.cardText(card);
    const qsizetype length =
        frame.deck().isNumbered() ? frame.cardText(frame.deck().size() - 1).size() : label.size();
    const bool isName =
        !frame.deck().isNumbered() && (length > 2 || (length > 1 && !label.back().isDigit()));
    if (length > 3 || isName) {
        const double size = std::clamp(room.width() * 0.58, 9.0, 16.0);
        paintTurnedLabel(painter, room.adjusted(0, 5, 0, -2), label, size, ink);
    } else if (length > 1 && room.width() < 9.5) {
        // Two digits would not fit side by side, so one stands above the other.
        QRectF line = room.translated(0, -5 * static_cast<double>(label.size() - 1));
        for (const QChar digit : label) {
            paintLabel(painter, line, digit, 10, ink);
            line.translate(0, 10);
        }
    } else {
        const double size =
            std::min(1.2 * room.width() / static_cast<double>(std::max<qsizetype>(length, 2)),
                     room.height() * 0.5);
        paintLabel(painter, room, label, std::clamp(size, 9.0, 40.0), ink);
    }
}

} // namespace

void paintRibbonCard(QPainter& painter, const Frame& frame, Index card, const CardLook& look,
                     const Overlap& overlap)
{
    const QRectF& box = look.box;
    const double radius = cornerRadius(box);
    const auto face = faceOf(frame, card);
    // Most of a covered card is never seen, so it is drawn only as far as the next card's corners.
    QRectF seen = box;
    seen.setWidth(std::min(box.width(), overlap.inSight + 2 * radius));
    const Tones tones = tonesOf(frame, card, look);
    paintBlankCard(painter, seen, radius, tones,
                   face ? playingCardEdge : frame.theme().panel.rgb());
    if (overlap.inSight < box.width() - radius)
        paintShadowOfNext(painter, box, tones, box.left() + overlap.inSight, radius);

    // The label's room changes in a few steps, since each size of type has glyphs of its own.
    constexpr double steps = 6;
    const double clearness =
        std::round(steps * (overlap.label - overlap.column) / (box.width() - overlap.column))
        / steps;
    const QRectF body = look.body();
    const QRectF column(body.left() + 1, body.top(), overlap.column - 2, body.height());
    if (face) {
        painter.setOpacity(1 - look.fade);
        paintIndex(painter, column.adjusted(0, 3, 0, 0), *face,
                   std::clamp(overlap.column * 0.68, 10.0, 24.0));
        if (const double size = (box.width() - overlap.column) * 0.72 * clearness;
            size >= 5 && !face->isJoker())
            paintSuit(painter, face->suit,
                      body.bottomRight() - QPointF(size * 0.55 + 3, size * 0.55 + 3), size);
        painter.setOpacity(1);
    } else {
        const double margin = 2 * clearness;
        const QRectF room =
            column.adjusted(margin, 0, (box.width() - overlap.column) * clearness - margin, 0);
        paintInLabelColors(painter, frame, card, look,
                           [&](QRgb ink) { paintPlainIndex(painter, frame, card, room, ink); });
    }
    paintStackNumber(painter, frame, card,
                     {column.left(), box.top(), column.width(), box.height()});
    paintVeil(painter, frame, card,
              {box.topLeft(), QSizeF(std::min(box.width(), overlap.inSight), box.height())});
}

} // namespace faro::ui
