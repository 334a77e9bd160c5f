#pragma once

#include "paint/ramp.h"

#include <QColor>

namespace faro::ui {

inline constexpr QRgb topPacketColor = 0xFF88DDFF;
inline constexpr QRgb bottomPacketColor = 0xFFFFBB55;

/// The colours of everything but the cards, which are the same in light and dark.
struct Theme {
    bool dark = false;
    Ramp ramp = Ramp::blueToRed;
    QColor window;
    QColor panel; ///< Behind a figure.
    QColor ink;
    QColor mutedInk;
    QColor rule;
    QColor accent;
    QColor accentWash; ///< Behind the present row or phase.
    QColor good;
    QColor bad;
};

Theme makeTheme(bool dark = false, Ramp ramp = Ramp::blueToRed);

/// `amount` of the way, from 0 to 1, from one opaque colour to another.
QRgb mix(QRgb from, QRgb to, double amount);

/// Black or white, whichever reads better on `background`.
QRgb inkOn(QRgb background);

/// From the top packet's colour at a `depth` of 0 to the bottom packet's at 1.
inline QRgb packetColor(double depth)
{
    if (depth == 0 || depth == 1)
        return depth == 0 ? topPacketColor : bottomPacketColor;
    return mix(topPacketColor, bottomPacketColor, depth);
}

} // namespace faro::ui
