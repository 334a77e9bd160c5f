#include "paint/blank_card.h"

#include "paint/pixel_canvas.h"
#include "paint/remembered.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace faro::ui {
namespace {

/// Qt fills a solid rectangle on whole pixels many times faster than a smooth shape, whose lines it
/// shares out among threads. So only the ends of a card are drawn smoothly.
void fillSharp(QPainter& painter, const QRectF& box, QRgb color)
{
    if (box.isEmpty())
        return;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(box, QColor(color));
    painter.setRenderHint(QPainter::Antialiasing);
}

QRectF onWholePixels(const QRectF& box, double scale)
{
    const auto nearest = [scale](QPointF point) {
        return QPointF(std::round(point.x() * scale), std::round(point.y() * scale)) / scale;
    };
    return {nearest(box.topLeft()), nearest(box.bottomRight())};
}

QImage discOf(int radius, QRgb color)
{
    return remembered(std::pair(radius, color), [=] {
        QImage disc(2 * radius, 2 * radius, QImage::Format_ARGB32_Premultiplied);
        disc.fill(Qt::transparent);
        QPainter painter(&disc);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(color));
        painter.drawEllipse(disc.rect());
        return disc;
    });
}

/// Paints a bar whose ends are half circles. Copying two discs is several times quicker than
/// working out the curves.
void paintRoundBar(QPainter& painter, const QRectF& bar, double radius, QRgb color)
{
    const double scale = pixelsPerUnit(painter);
    const auto pixels = static_cast<int>(std::round(radius * scale));
    if (painter.paintEngine()->type() != QPaintEngine::Raster || pixels < 1
        || bar.width() < 2 * radius) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(color));
        painter.drawRoundedRect(bar, radius, radius);
        return;
    }
    const QImage disc = discOf(pixels, color);
    painter.drawImage(bar.adjusted(0, 0, 2 * radius - bar.width(), 0), disc);
    painter.drawImage(bar.adjusted(bar.width() - 2 * radius, 0, 0, 0), disc);
    fillSharp(painter, bar.adjusted(radius, 0, -radius, 0), color);
}

void paintEnds(QPainter& painter, const QRectF& box, double radius, QRgb top, QRgb bottom)
{
    paintRoundBar(painter, box.adjusted(0, box.height() - 2 * radius, 0, 0), radius, bottom);
    paintRoundBar(painter, box.adjusted(0, 0, 0, 2 * radius - box.height()), radius, top);
}

} // namespace

double cornerRadius(const QRectF& box)
{
    return std::clamp(std::min(box.width(), box.height()) * 0.12, 1.0, 8.0);
}

Tones tonesOf(const Frame& frame, Index card, const CardLook& look)
{
    const double height = look.body().height();
    const QRgb own = rampColor(frame.theme().ramp, card, frame.deck().size());
    const auto faded = [&](QRgb color) { return mix(color, frame.theme().panel.rgb(), look.fade); };
    return {faded(packetColor(look.packet.index, look.packet.count)), height * look.packetTint,
            faded(faceOf(frame, card) ? 0xFFFFFFFF : own), height, faded(own)};
}

void paintBlankCard(QPainter& painter, const QRectF& box, double radius, const Tones& tones,
                    std::optional<QRgb> edge)
{
    const double scale = pixelsPerUnit(painter);
    QRectF inner = onWholePixels(box, scale);
    radius = std::round(radius * scale) / scale;
    if (edge) {
        const double hair = std::max(1.0, std::floor(scale)) / scale;
        const QRectF sides = inner.adjusted(0, radius, 0, -radius);
        paintEnds(painter, inner, radius, *edge, *edge);
        fillSharp(painter, sides.adjusted(0, 0, 2 * hair - sides.width(), 0), *edge);
        fillSharp(painter, sides.adjusted(sides.width() - 2 * hair, 0, 0, 0), *edge);
        inner.adjust(hair, hair, -hair, -hair);
        radius = std::max(radius - hair, 0.0);
    }
    paintEnds(painter, inner, radius, tones.topEnd > radius / 2 ? tones.top : tones.middle,
              tones.foot);
    paintShade(painter, box, inner.adjusted(0, radius, 0, -radius), tones, 0);
}

void paintShade(QPainter& painter, const QRectF& box, const QRectF& strip, const Tones& tones,
                double amount)
{
    QRectF part = strip;
    for (const auto& [color, end] :
         {std::pair(tones.top, tones.topEnd), std::pair(tones.middle, tones.middleEnd),
          std::pair(tones.foot, box.height())}) {
        part.setBottom(
            std::clamp(box.top() + end, part.top(), std::max(part.top(), strip.bottom())));
        fillSharp(painter, part, mix(color, 0xFF000000, amount));
        part.setTop(part.bottom());
    }
}

void paintInLabelColors(QPainter& painter, const Frame& frame, Index card, const CardLook& look,
                        const std::function<void(QRgb)>& paintLabel)
{
    const Tones tones = tonesOf(frame, card, look);
    const QRgb upper = mix(inkOn(tones.top), tones.top, 0.8 * look.fade);
    const QRgb lower = mix(inkOn(tones.middle), tones.middle, 0.8 * look.fade);
    if (upper == lower || look.packetTint <= 0 || look.packetTint >= 1) {
        paintLabel(look.packetTint >= 1 ? upper : lower);
        return;
    }
    const QRectF& box = look.box;
    for (const auto& [part, ink] :
         {std::pair(box.adjusted(0, 0, 0, tones.topEnd - box.height()), upper),
          std::pair(box.adjusted(0, tones.topEnd, 0, 0), lower)}) {
        painter.save();
        painter.setClipRect(part, Qt::IntersectClip);
        paintLabel(ink);
        painter.restore();
    }
}

void paintVeil(QPainter& painter, const Frame& frame, Index card, const QRectF& box)
{
    if (!frame.dims(card))
        return;
    QColor veil = frame.theme().panel;
    veil.setAlphaF(0.8F);
    painter.fillRect(box.adjusted(-0.5, -0.5, 0.5, 0.5), veil);
}

std::optional<PlayingCard> faceOf(const Frame& frame, Index card)
{
    return frame.deck().hasPlayingCards() ? frame.deck().playingCard(static_cast<Card>(card))
                                          : std::nullopt;
}

} // namespace faro::ui
