#pragma once

#include "frame.h"

#include <QRectF>

#include <functional>
#include <optional>

class QPainter;

namespace faro::ui {

inline constexpr QRgb cardInk = 0xFF14161B;
inline constexpr QRgb playingCardEdge = 0xFF8E929B;

/// The fraction of a card's height, at its foot, that always keeps the colour of the card's
/// starting position.
inline constexpr double footShare = 0.16;

/// How one card of the stage looks at one moment.
struct CardLook {
    QRectF box;
    Packet packet = topHalf;
    double packetTint = 0; ///< 0 is the card's own colour, and 1 its packet's.
    double fade = 0; ///< How far the card's colours are mixed with the background, from 0 to 1.

    /// Returns the part of the card above its foot.
    QRectF body() const { return box.adjusted(0, 0, 0, -box.height() * footShare); }
};

double cornerRadius(const QRectF& box);

/// The colours of a card, from its top to its foot. The ends are distances from its top.
struct Tones {
    QRgb top = 0;
    double topEnd = 0;
    QRgb middle = top;
    double middleEnd = 0;
    QRgb foot = middle;
};

/// Returns the colours of a card. It has the colour of its starting position, but a playing card is
/// white above its foot. The packet's colour covers it from the top, as far as the tint says.
Tones tonesOf(const Frame& frame, Index card, const CardLook& look);

/// Draws a card without a label. With an `edge`, it has a hairline of that colour round it.
void paintBlankCard(QPainter& painter, const QRectF& box, double radius, const Tones& tones,
                    std::optional<QRgb> edge = {});

/// Darkens an upright `strip` of the card in `box` by `amount`, from 0 to 1.
void paintShade(QPainter& painter, const QRectF& box, const QRectF& strip, const Tones& tones,
                double amount);

/// Calls `paintLabel` with the ink that can be read on the card. While its packet's colour is
/// washing over it, the label is painted twice, each time clipped to its part of the card.
void paintInLabelColors(QPainter& painter, const Frame& frame, Index card, const CardLook& look,
                        const std::function<void(QRgb)>& paintLabel);

/// Fades a card that is outside the highlighted cycle.
void paintVeil(QPainter& painter, const Frame& frame, Index card, const QRectF& box);

/// Returns the card's face, if it is a playing card.
std::optional<PlayingCard> faceOf(const Frame& frame, Index card);

} // namespace faro::ui
