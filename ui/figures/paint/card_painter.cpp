#include "paint/card_painter.h"

#include "paint/blank_card.h"
#include "paint/playing_face.h"
#include "paint/suit_shape.h"
#include "paint/text_painter.h"

#include <QPainter>

namespace faro::ui {
namespace {

constexpr QRgb tileWhite = 0xFFE9ECF2;

/// A card that is thinner than a pixel still needs a ring that can be seen.
QRectF atLeastAHair(const QRectF& box)
{
    const double more = std::max(0.0, 3 - box.width()) / 2;
    return box.adjusted(-more, 0, more, 0);
}

qsizetype longestNumber(const Frame& frame)
{
    return frame.cardText(frame.deck().size() - 1).size();
}

/// A word or a few on each line, in one size for the whole deck.
void paintName(QPainter& painter, const QRectF& body, const QString& name, QRgb ink)
{
    constexpr qsizetype mostLines = 4;
    constexpr qsizetype lineLength = 9;
    QStringList lines;
    for (const QString& word : name.split(' ', Qt::SkipEmptyParts)) {
        if (lines.size() == mostLines
            || (!lines.empty() && lines.back().size() + word.size() < lineLength))
            lines.back() += ' ' + word;
        else
            lines << word;
    }
    const double size = std::max(std::min(body.width() * 0.18, body.height() * 0.3), 11.0);
    QRectF line = body.adjusted(3, 0, -3, 0)
                      .translated(0, -0.6 * size * static_cast<double>(lines.size() - 1));
    for (const QString& text : lines) {
        paintLabel(painter, line, text, size, ink);
        line.translate(0, 1.2 * size);
    }
}

/// A long number, on as many lines as it needs. The last line is full.
void paintDigits(QPainter& painter, const QRectF& body, const QString& digits, qsizetype perLine,
                 QRgb ink)
{
    const qsizetype lines = (digits.size() + perLine - 1) / perLine;
    const double size =
        std::min(body.width() * 1.25 / static_cast<double>(perLine),
                 body.height() / (1.15 * static_cast<double>(std::max<qsizetype>(lines, 2))));
    QRectF line = body.translated(0, 0.575 * size * static_cast<double>(lines - 1));
    for (qsizetype end = digits.size(); end > 0; end -= perLine, line.translate(0, -1.15 * size))
        paintLabel(painter, line, digits.left(end).right(perLine), size, ink);
}

} // namespace

void paintPlainFace(QPainter& painter, const Frame& frame, const QRectF& body, const QString& label,
                    QRgb ink)
{
    const qsizetype length = frame.deck().isNumbered() ? longestNumber(frame) : label.size();
    const double width = body.width();
    const bool isName =
        !frame.deck().isNumbered() && (length > 3 || (length > 1 && !label.back().isDigit()));
    if (isName && width >= 50) {
        paintName(painter, body, label, ink);
    } else if (frame.deck().isNumbered() && length > 7 && width >= 40) {
        paintDigits(painter, body, label, length > 24 ? 12 : 6, ink);
    } else if (length > 3 && width < 5.5 * static_cast<double>(length)) {
        paintTurnedLabel(painter, body.adjusted(0, 5, 0, 0), label,
                         std::clamp(width * 0.62, 9.0, 16.0), ink);
    } else {
        const double roomy = width * 1.15 / static_cast<double>(std::max<qsizetype>(length, 2));
        const double size =
            std::max(std::min({roomy, body.height() * 0.5, 14 + width * 0.25}), 9.0);
        paintLabel(painter, body.adjusted(0.5, 0, -0.5, 0), label, size, ink);
    }
}

bool cardsHaveLabels(const Frame& frame, double pitch)
{
    const bool hasThreeDigits = frame.deck().isNumbered() && frame.deck().size() > 100;
    return pitch >= (hasThreeDigits ? 19 : 11.5);
}

double easyCardWidth(const Frame& frame)
{
    if (frame.deck().isNumbered())
        return std::min(7.5 * static_cast<double>(longestNumber(frame)) + 10, 62.0);
    return frame.deck().hasPlayingCards() || frame.cardText(0).front().isDigit() ? 30 : 100;
}

void paintStackNumber(QPainter& painter, const Frame& frame, Index card, const QRectF& box)
{
    constexpr double lowestFoot = 12;
    if (!frame.run.stackNumbers() || box.height() < 3.5 * lowestFoot)
        return;
    const QRgb color = rampColor(frame.theme().ramp, card, frame.deck().size());
    QRectF foot = box.adjusted(0, box.height() * (1 - footShare), 0, 0);
    if (foot.height() < lowestFoot) {
        foot.setTop(box.bottom() - lowestFoot);
        painter.fillRect(foot.adjusted(1, 0, -1, -lowestFoot / 2).toRect(), QColor(color));
    }
    paintLabel(painter, foot.adjusted(1, 0, -1, 0),
               QString::number(frame.run.stackNumbers()->places[card] + 1),
               std::clamp(std::min(foot.height() * 0.7, foot.width() * 0.55), 9.0, 18.0),
               inkOn(color));
}

void paintCard(QPainter& painter, const Frame& frame, Index card, const CardLook& look)
{
    const QRectF& box = look.box;
    const auto face = faceOf(frame, card);
    paintBlankCard(painter, box, cornerRadius(box), tonesOf(frame, card, look),
                   face ? std::optional(playingCardEdge) : std::nullopt);
    if (face) {
        const double opacity = painter.opacity();
        painter.setOpacity(opacity * (1 - look.fade));
        paintPlayingFace(painter, look.body(), *face);
        painter.setOpacity(opacity);
    } else {
        paintInLabelColors(painter, frame, card, look, [&](QRgb ink) {
            paintPlainFace(painter, frame, look.body(), frame.cardText(card), ink);
        });
    }
    paintStackNumber(painter, frame, card, box);
    paintVeil(painter, frame, card, box);
}

bool tilesHaveLabels(const Frame& frame, QSizeF tile)
{
    return tile.height() >= 11
           && tile.width() >= (frame.deck().isNumbered()
                                   ? 4.4 * static_cast<double>(longestNumber(frame)) + 2
                                   : 10);
}

void paintTile(QPainter& painter, const Frame& frame, Index card, const QRectF& box, QRgb color,
               double fade)
{
    const Theme& theme = frame.theme();
    const auto faded = [&](QRgb full) { return mix(full, theme.panel.rgb(), fade); };
    // Dark suits could not be read on a dark tile, so a face stays light in either theme.
    const QRgb white = mix(tileWhite, theme.panel.rgb(), fade * (theme.dark ? 0.55 : 0.4));
    const auto face = faceOf(frame, card);
    const QRectF body =
        box.adjusted(0, 0, 0, face ? -std::max(2.0, std::round(box.height() * footShare)) : 0);
    // Round corners cost ten times as much, and would hardly show on the smallest tiles.
    if (std::min(box.width(), box.height()) < 13) {
        painter.fillRect(box.toRect(), QColor(faded(color)));
        if (face)
            painter.fillRect(body.toRect(), QColor(white));
    } else {
        paintBlankCard(painter, box,
                       std::clamp(std::min(box.width(), box.height()) * 0.16, 2.0, 6.0),
                       {.middle = face ? white : faded(color),
                        .middleEnd = body.height(),
                        .foot = faded(color)});
    }
    if (!face) {
        const double size = std::clamp(box.width() * 0.52, 9.0, std::max(box.height() * 0.6, 9.0));
        const double margin = std::max(0.5, box.width() * 0.06);
        paintLabel(painter, box.adjusted(margin, 0, -margin, 0), frame.cardText(card),
                   std::min(size, 22.0), fade > 0 ? theme.mutedInk.rgb() : inkOn(color));
        return;
    }
    painter.setOpacity(1 - fade * (theme.dark ? 0.3 : 0.6));
    // The suit goes beside the rank or under it, whichever lets them be larger.
    const double beside = std::min(std::max(body.height() * 0.68, 9.0), body.width() * 0.48);
    const double under = std::min(body.height() / 2.2, body.width() * 0.9);
    if (beside > under * 1.2 && !face->isJoker()) {
        const double size = face->rank == 10 ? std::min(beside, body.width() * 0.4) : beside;
        paintLabel(painter, body.adjusted(1, 0, -body.width() * 0.46, 0),
                   QString::fromUtf8(rankName(face->rank)), size, suitColor(face->suit));
        paintSuit(painter, face->suit, body.center() + QPointF(body.width() * 0.23, 0),
                  size * 0.85);
    } else {
        paintIndex(painter, body.adjusted(0.5, 0, -0.5, 0), *face, under);
    }
    painter.setOpacity(1);
}

void paintMarkRing(QPainter& painter, const Theme& theme, const QRectF& box)
{
    const QColor gold(0xF5B800);
    const QRectF ring = atLeastAHair(box);
    const double radius = cornerRadius(ring);
    const double width = box.width() < 24 ? 1.6 : 2.4;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen :
         {QPen(theme.dark ? theme.panel : QColor(0x5C4300), width + 1.2), QPen(gold, width)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(ring, radius, radius);
    }
    if (box.height() < 44)
        return;
    painter.setPen(QPen(QColor(cardInk), 0.8));
    painter.setBrush(gold);
    painter.drawPolygon(
        QPolygonF({{-4, -4}, {4, -4}, {0, 2}}).translated(ring.center().x(), ring.top()));
}

void paintCheckRing(QPainter& painter, const Theme& theme, const QRectF& box)
{
    const QRectF ring = atLeastAHair(box).adjusted(-1, -1, 1, 1);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(theme.panel, 4), QPen(theme.accent, 2.2)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(ring, cornerRadius(ring), cornerRadius(ring));
    }
}

void paintFollowRing(QPainter& painter, const Theme& theme, const QRectF& box)
{
    const QRectF ring = atLeastAHair(box).adjusted(-1.5, -1.5, 1.5, 1.5);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(theme.panel, 4.5), QPen(theme.ink, 2.2)}) {
        painter.setPen(pen);
        if (box.width() < 8 && box.height() < 8)
            painter.drawEllipse(box.center(), 8, 8);
        else
            painter.drawRoundedRect(ring, cornerRadius(box) + 1.5, cornerRadius(box) + 1.5);
    }
}

} // namespace faro::ui
