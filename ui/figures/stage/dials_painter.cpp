#include "stage/dials_painter.h"

#include "display_text.h"
#include "paint/text_painter.h"
#include "stage/ring_track.h"

#include <faro/dials.h>

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

constexpr double narrowestDial = 88;

QString dialName(const Dial& dial)
{
    if (dial.factor)
        return Tr::tr("modulo %1")
            .arg(numberText(dial.factor->prime)
                 + (dial.factor->exponent > 1 ? superscript(dial.factor->exponent) : QString()));
    if (dial.cycles == 0)
        return Tr::tr("the rest");
    return (dial.isTheRest ? Tr::tr("%1 other ring(s)", nullptr, pluralOf(dial.cycles))
                           : Tr::tr("%1 ring(s)", nullptr, pluralOf(dial.cycles)))
        .arg(numberText(dial.cycles));
}

/// Returns true if the followed card, or the highlighted cycle, is in one of the dial's rings.
bool holdsChosenCycle(const Frame& frame, const Dial& dial)
{
    const auto cycle = frame.chosenCycle();
    return cycle && !dial.isTheRest && dial.period == toCount((*frame.run.cycles())[*cycle].size());
}

void paintDial(QPainter& painter, const Frame& frame, const Dial& dial, const RingTrack& track)
{
    constexpr double closestTicks = 5;
    const Theme& theme = frame.theme();
    const RingTurn turn = turnOf(frame, dial.period);
    paintTrack(painter, theme, track, dial.period, turn, track.centre, track.radius - 8);
    if (dial.period > 1 && dial.period.get_d() * closestTicks < 6 * track.radius) {
        const auto ticks = static_cast<int>(dial.period.get_si());
        painter.setPen(QPen(theme.mutedInk, 0));
        for (int tick = 0; tick < ticks; ++tick) {
            const QPointF outward = track.outwardAt(static_cast<double>(tick) / ticks);
            painter.drawLine(track.centre + outward * (track.radius - 4),
                             track.centre + outward * (track.radius - 8));
        }
    }
    const double hand = std::clamp(track.radius / 9, 5.0, 9.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(turn.isHome ? theme.good : theme.accent);
    painter.drawEllipse(track.pointAt(turn.turn), hand, hand);
}

} // namespace

void paintDials(QPainter& painter, const Frame& frame, const QRectF& area)
{
    constexpr double nameHeight = 24;
    constexpr double padding = 10;
    const std::vector<Dial> dials =
        dialsOf(*frame.run.timeline(),
                static_cast<std::size_t>(std::clamp(area.width() / narrowestDial, 2.0, 10.0)));

    // Each has the same least width, and the rest goes to those with the longest periods.
    const auto weightOf = [](const Dial& dial) {
        return std::sqrt(static_cast<double>(mpz_sizeinbase(dial.period.get_mpz_t(), 2))) - 0.9;
    };
    double weights = 0;
    for (const Dial& dial : dials)
        weights += weightOf(dial);
    const double tallest = std::min(area.height() - nameHeight, 280.0);
    const auto count = static_cast<double>(dials.size());
    const double perWeight =
        std::max(0.0, std::min((area.width() - count * narrowestDial) / weights,
                               (tallest - narrowestDial) / weightOf(dials.front())));
    const double widest = std::min(tallest, narrowestDial + perWeight * weightOf(dials.front()));
    const double gap =
        std::min(30.0, (area.width() - count * narrowestDial - perWeight * weights) / count);
    const double y = area.center().y() - nameHeight / 2;
    double x = area.center().x() - (count * (narrowestDial + gap) + perWeight * weights) / 2;
    for (const Dial& dial : dials) {
        const double width = narrowestDial + perWeight * weightOf(dial);
        const QRectF name(x, y + widest / 2, width + gap, nameHeight);
        paintDial(painter, frame, dial,
                  {{name.center().x(), y}, std::max(std::min(width, widest) / 2 - padding, 12.0)});
        const bool isChosen = holdsChosenCycle(frame, dial);
        if (isChosen) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(frame.theme().accentWash);
            painter.drawRoundedRect(name.adjusted(2, 1, -2, -1), 6, 6);
        }
        paintFittedLine(
            painter, name.adjusted(4, 0, -4, 0), dialName(dial),
            {14, isChosen ? frame.theme().ink : frame.theme().mutedInk, Qt::AlignHCenter, isChosen},
            9);
        x = name.right();
    }
}

} // namespace faro::ui
