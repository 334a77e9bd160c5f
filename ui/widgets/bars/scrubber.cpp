#include "bars/scrubber.h"

#include "common/application_setup.h"
#include "common/held_keys.h"
#include "display_text.h"
#include "paint/axes.h"
#include "paint/text_painter.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace faro::ui {
namespace {

constexpr double trackMargin = 14;
constexpr double trackY = 12;
constexpr double narrowestContinuousMove = 14;

/// A step then lands about two cards of 52, and a held key takes four seconds for a move.
constexpr double keyStepsInAMove = 120;

} // namespace

Scrubber::Scrubber(Playback& playback) : QSlider(Qt::Horizontal), m_playback(playback)
{
    setAccessibleName(tr("Scrubber"));
    setToolTip(tr("Drag through a shuffle. The wheel and the arrow keys go in small steps."));
    connect(this, &QSlider::valueChanged, this,
            [&playback](int steps) { playback.goTo(playback.span().first + steps); });
    connect(&playback, &Playback::moved, this, &Scrubber::showPlayhead);
    showPlayhead();
}

int Scrubber::moves() const
{
    return std::max(m_playback.span().steps + (m_playback.hasSecretEnd() ? 1 : 0), 1);
}

double Scrubber::pixelsAMove() const
{
    return (width() - 2 * trackMargin) / moves();
}

bool Scrubber::isContinuous() const
{
    return pixelsAMove() >= narrowestContinuousMove;
}

double Scrubber::xOf(double moves) const
{
    return trackMargin + moves * pixelsAMove();
}

void Scrubber::showPlayhead()
{
    const StepSpan& span = m_playback.span();
    const Count row = m_playback.drawnPlayhead().arrival() - span.first;
    const QSignalBlocker blocker(this);
    setRange(0, span.steps);
    setPageStep(std::max(1, span.steps / 10));
    setValue(static_cast<int>(std::clamp(row, Count(0), Count(span.steps)).get_si()));
    setArrowsRepeatFreely(*this, isContinuous());

    // Mostly the handle alone has moved, and painting all the ticks would be a quarter of a frame.
    const Track track{span.first, span.steps, moves(), handleX()};
    const Track old = std::exchange(m_track, track);
    if (old.first != track.first || old.steps != track.steps || old.moves != track.moves)
        update();
    else
        update(QRectF(QPointF(old.handle, 0), QPointF(track.handle, height()))
                   .normalized()
                   .toRect()
                   .adjusted(-13, 0, 13, 0));
}

void Scrubber::sliderChange(SliderChange /*change*/) {}

double Scrubber::handleX() const
{
    return xOf(std::clamp<double>(distance({m_playback.span().first}, m_playback.drawnPlayhead()),
                                  0, moves()));
}

void Scrubber::dragTo(double x)
{
    // The handle clings a little to a tick, or nobody could stop exactly there.
    constexpr double cling = 2.5;
    const double at = std::clamp<double>((x - trackMargin) / pixelsAMove(), 0, moves());
    const bool isOnTick = !isContinuous() || std::abs(at - std::round(at)) * pixelsAMove() <= cling;
    m_playback.seek(advanced({m_playback.span().first}, isOnTick ? std::round(at) : at));
}

void Scrubber::nudge(double steps)
{
    const Playhead& from = m_playback.drawnPlayhead();
    if (isContinuous())
        m_playback.seek(advanced({from.step}, std::round(from.fraction * keyStepsInAMove + steps)
                                                  / keyStepsInAMove));
    else
        m_playback.goTo((steps > 0 ? from.step : from.arrival()) + (steps > 0 ? 1 : -1));
}

void Scrubber::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        dragTo(event->position().x());
}

void Scrubber::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        dragTo(event->position().x());
}

void Scrubber::mouseReleaseEvent(QMouseEvent* /*event*/) {}

void Scrubber::wheelEvent(QWheelEvent* event)
{
    constexpr double stepsInANotch = 2;
    const QPoint turn = event->angleDelta();
    m_unusedWheel += (turn.y() - turn.x()) * (isContinuous() ? stepsInANotch : 1)
                     / double{QWheelEvent::DefaultDeltasPerStep};
    if (const double steps = std::trunc(m_unusedWheel); steps != 0) {
        m_unusedWheel -= steps;
        nudge(steps);
    }
}

void Scrubber::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        nudge(event->key() == Qt::Key_Left ? -1 : 1);
    else if (event->key() == Qt::Key_Space)
        m_playback.togglePlay();
    else
        QSlider::keyPressEvent(event);
}

void Scrubber::resizeEvent(QResizeEvent* /*event*/)
{
    showPlayhead();
}

void Scrubber::paintTicks(QPainter& painter, const QRect& area)
{
    const Theme theme = currentTheme();
    const Count& first = m_playback.span().first;
    const double handle = handleX();
    const TextStyle style{11, theme.mutedInk, Qt::AlignHCenter};
    const auto nameOf = [&](int move) {
        return move > m_playback.span().steps ? QString("?") : numberText(first + move, 12);
    };
    const double widest = textWidth(painter, numberText(first + moves(), 12), style) + 12;
    const auto everyNamed = static_cast<int>(
        pixelsAMove() >= widest ? 1
                                : ui::tickInterval(std::max(1.0, 1.5 * widest / pixelsAMove())));
    const int every = pixelsAMove() >= 8 ? 1 : everyNamed;
    const auto paintTick = [&](int move, bool isNamed) {
        const double x = xOf(move);
        const double reach = isNamed ? widest : 4;
        if (x < area.left() - reach || x > area.right() + 1 + reach)
            return;
        painter.setPen(QPen(x <= handle ? theme.accent : theme.mutedInk, 1));
        painter.setBrush(x <= handle ? theme.accent : theme.panel);
        painter.drawEllipse(QPointF(x, trackY), 3, 3);
        const double length = textWidth(painter, nameOf(move), style);
        if (isNamed)
            paintLine(
                painter,
                {std::max(0.0, std::min(x - length / 2, width() - length)), trackY + 9, length, 14},
                nameOf(move), style);
    };
    for (int move = 0; move < moves(); move += every)
        paintTick(move, move % everyNamed == 0
                            && (moves() - move) * pixelsAMove()
                                   >= std::min(1.5 * widest, everyNamed * pixelsAMove()));
    paintTick(moves(), true);
}

void Scrubber::paintEvent(QPaintEvent* event)
{
    const Theme theme = currentTheme();
    const double handle = handleX();
    const double known = xOf(m_playback.span().steps);
    const QColor rest(mix(theme.mutedInk.rgb(), theme.window.rgb(), 0.55));
    QPainter painter(this);
    painter.fillRect(QRectF(trackMargin, trackY - 2, known - trackMargin, 4).toRect(), rest);
    // Where the track leads to an end that is still to be guessed, it is dashed.
    painter.setPen(QPen(rest, 2, Qt::DashLine));
    painter.drawLine(QLineF(known, trackY, xOf(moves()), trackY));
    painter.fillRect(QRectF(trackMargin, trackY - 2, handle - trackMargin, 4).toRect(),
                     theme.accent);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTicks(painter, event->rect());

    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(theme.accent, 1.5));
        painter.setBrush(theme.window);
        painter.drawEllipse(QPointF(handle, trackY), 10.5, 10.5);
    }
    painter.setPen(QPen(theme.window, 1.5));
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF(handle, trackY), 8.5, 8.5);
}

} // namespace faro::ui

#include "moc_scrubber.cpp"
