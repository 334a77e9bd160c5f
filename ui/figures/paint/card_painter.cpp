#include "paint/card_painter.h"

#include "display_text.h"
#include "paint/playing_face.h"
#include "paint/suit_shape.h"
#include "paint/text_painter.h"

#include <QPainter>

namespace faro::ui {
namespace {

constexpr QRgb cardInk = 0xFF14161B;
constexpr double footShare = 0.15;

double cornerRadius(const QRectF& box)
{
    return std::min(box.width(), box.height()) * 0.1;
}

void paintBlank(QPainter& painter, const QRectF& box, QRgb body, QRgb foot, double footHeight)
{
    const double radius = cornerRadius(box);
    const QRectF footBox = box.adjusted(0, box.height() - footHeight - radius, 0, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(foot));
    painter.drawRoundedRect(footBox, radius, radius);
    painter.setBrush(QColor(body));
    painter.drawRoundedRect(box.adjusted(0, 0, 0, -footHeight), radius, radius);
    painter.drawRect(QRectF(footBox.topLeft(), QSizeF(box.width(), radius)));
}

/// A word or a few on each line, in one size for the whole deck.
void paintName(QPainter& painter, const QRectF& body, const QString& name)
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
        paintLabel(painter, line, text, size, cardInk);
        line.translate(0, 1.2 * size);
    }
}

void paintPlainFace(QPainter& painter, const QRectF& body, double uncovered, const QString& label)
{
    const bool isLong = label.size() > 3;
    const bool isName = label.size() > 1 && !label.front().isDigit() && !label.back().isDigit();
    if (uncovered >= body.width() && body.width() >= (isLong ? 50 : 30)) {
        if (isLong || isName)
            paintName(painter, body, label);
        else
            paintLabel(painter, body.adjusted(4, 0, -4, 0), label,
                       std::min(body.width() * 0.42, body.height() * 0.5), cardInk);
        return;
    }
    const double column = std::min(uncovered, body.width()) - 2;
    const double size = std::clamp(column * 0.62, 10.0, std::max(body.height() * 0.24, 10.0));
    const QRectF strip(body.left() + 1.2, body.top() + size * 0.35, column, size * 1.2);
    if (isLong)
        paintTurnedLabel(painter, {strip.topLeft(), QSizeF(column, body.height() * 0.8)}, label,
                         size, cardInk);
    else
        paintLabel(painter, strip, label, size, cardInk);
}

} // namespace

void paintCard(QPainter& painter, const Frame& frame, Card card, const CardLook& look)
{
    const QRectF& box = look.box;
    const double footHeight = box.height() * footShare;
    const QRectF body = box.adjusted(0, 0, 0, -footHeight);
    const QRgb bodyColor = mix(topPacketColor, bottomPacketColor, look.bottomness);
    const double radius = cornerRadius(box);
    paintBlank(painter, box, bodyColor, rampColor(frame.theme.ramp, card, frame.timeline->size()),
               footHeight);

    if (const auto face = frame.deck.playingCard(card))
        paintPlayingFace(painter, body, look.uncovered, *face);
    else
        paintPlainFace(painter, body, look.uncovered, cardText(frame.deck, card));

    if (look.bottomness > 0) {
        const double column = std::min(look.uncovered, box.width() * 0.3);
        const double dot = std::clamp(column * 0.14, 1.8, 4.0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(mix(bodyColor, cardInk, look.bottomness * 0.8)));
        painter.drawEllipse(QPointF(box.left() + column / 2 + 0.5, body.bottom() - dot * 2.4), dot,
                            dot);
    }

    QColor veil = frame.theme.panel;
    veil.setAlphaF(0.78F);
    const bool dimmed = frame.dims(card);
    painter.setBrush(dimmed ? QBrush(veil) : Qt::NoBrush);
    painter.setPen(QPen(dimmed ? frame.theme.rule : QColor(mix(bodyColor, cardInk, 0.6)), 1));
    painter.drawRoundedRect(box, radius, radius);
}

bool tilesHaveLabels(const Deck& deck, QSizeF tile)
{
    const auto digits = static_cast<double>(std::to_string(deck.size()).size());
    return tile.height() >= 11 && tile.width() >= (deck.isNumbered() ? 4.4 * digits + 2 : 10);
}

void paintTile(QPainter& painter, const Frame& frame, Card card, const QRectF& box, QRgb color)
{
    const bool labelled = tilesHaveLabels(frame.deck, box.size());
    const auto face = labelled ? frame.deck.playingCard(card) : std::nullopt;
    if (face) {
        const double footHeight = std::max(3.0, box.height() * footShare);
        paintBlank(painter, box, 0xFFE3E6EE, color, footHeight);
        const QRectF body = box.adjusted(0.5, 0, -0.5, -footHeight);
        if (body.width() > body.height() * 1.15 && !face->isJoker()) {
            const double size = std::min(body.height() * 0.68, body.width() * 0.42);
            paintLabel(painter, body.adjusted(1, 0, -body.width() * 0.46, 0),
                       QString::fromUtf8(rankName(face->rank)), size, suitColor(face->suit));
            paintSuit(painter, face->suit, body.center() + QPointF(body.width() * 0.23, 0),
                      size * 0.85);
        } else {
            paintIndex(painter, body, *face, std::min(body.height() / 2.2, body.width() * 0.9));
        }
        return;
    }
    // Round corners cost ten times as much, and would hardly show on the small tiles that come in
    // numbers.
    if (std::max(box.width(), box.height()) < 32) {
        painter.fillRect(box.toRect(), QColor(color));
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(color));
        painter.drawRoundedRect(box, cornerRadius(box) * 1.4, cornerRadius(box) * 1.4);
    }
    if (labelled) {
        const double size = std::clamp(box.width() * 0.55, 9.0, std::max(box.height() * 0.5, 9.0));
        const double margin = std::max(0.5, box.width() * 0.06);
        paintLabel(painter, box.adjusted(margin, 0, -margin, 0), cardText(frame.deck, card), size,
                   inkOn(color));
    }
}

void paintFollowRing(QPainter& painter, const Theme& theme, const QRectF& box)
{
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(theme.panel, 4.5), QPen(theme.ink, 2.2)}) {
        painter.setPen(pen);
        if (box.width() < 8 && box.height() < 8)
            painter.drawEllipse(box.center(), 8, 8);
        else
            painter.drawRoundedRect(box.adjusted(-1.5, -1.5, 1.5, 1.5), cornerRadius(box) + 1.5,
                                    cornerRadius(box) + 1.5);
    }
}

} // namespace faro::ui
