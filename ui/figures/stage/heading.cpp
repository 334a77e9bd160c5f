#include "stage/heading.h"

#include "display_text.h"
#include "move_text.h"
#include "paint/text_painter.h"
#include "stage/ring_captions.h"
#include "stage/stage_captions.h"

#include <QPainter>

#include <algorithm>

namespace faro::ui {
namespace {

constexpr int mostPips = 16;
constexpr double pipPitch = 17;
constexpr double barWidth = 170;

/// How far the routine has come: in shuffles, or in the steps or moves of the present round.
struct Tally {
    Count reached;              ///< A move that is under way counts.
    std::optional<Count> total; ///< Empty if it is hidden, or if there is none.

    bool hasBar() const { return total && *total > mostPips; }
    int pips() const
    {
        return static_cast<int>(std::min(total.value_or(reached), Count(mostPips)).get_si());
    }
    double width() const { return hasBar() ? barWidth : pipPitch * pips(); }
};

Tally tallyOf(const Frame& frame)
{
    const Routine& routine = frame.routine();
    const Count step = frame.moment().pictured.arrival();
    const unsigned moves = routine.length();
    if (moves == 1)
        return {step, frame.run.cycleCount()};
    const Count made = step == 0 ? step : Count((step - 1) % moves + 1);
    if (routine.steps().size() == 1)
        return {made, moves};
    return {made == 0 ? made : toCount(routine.stepOf(toWord(made) - 1) + 1),
            toCount(routine.steps().size())};
}

void paintTally(QPainter& painter, const Theme& theme, const QColor& color, const Tally& tally,
                const QRectF& box)
{
    if (tally.hasBar()) {
        const QRectF bar(box.left(), box.center().y() - 4, box.width(), 8);
        const double part = Count(tally.reached * 1000 / *tally.total).get_d() / 1000;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.rule);
        painter.drawRoundedRect(bar, 4, 4);
        painter.setBrush(tally.reached > 0 ? QBrush(color) : Qt::NoBrush);
        painter.drawRoundedRect(bar.adjusted(0, 0, (bar.width() - 8) * (part - 1), 0), 4, 4);
        return;
    }
    const double pitch = box.width() / std::max(tally.pips(), 1);
    for (int pip = 0; pip < tally.pips(); ++pip) {
        painter.setPen(QPen(pip < tally.reached ? color : theme.mutedInk, 1));
        painter.setBrush(pip < tally.reached ? QBrush(color) : Qt::NoBrush);
        painter.drawEllipse(QPointF(box.left() + pitch * (pip + 0.36), box.center().y()),
                            pitch * 0.34, pitch * 0.34);
    }
}

/// The window's bars are hidden in Present, so the stage names the shuffle and gives the count.
/// Returns the width that it takes at the right of `line`.
double paintSubject(QPainter& painter, const Frame& frame, const QRectF& line)
{
    const QString subject = deckAndRoutine(frame);
    QString count;
    if (const auto rounds = frame.run.cycleCount())
        count =
            numberText(*rounds, 12) + ' ' + restoringWords(unitOfRepeats(frame.routine()), *rounds);
    const TextStyle upper{15, frame.theme().ink, Qt::AlignRight, true};
    const TextStyle lower{14, frame.theme().ink, Qt::AlignRight};
    const double width = std::min(line.width() * 0.45, std::max(textWidth(painter, subject, upper),
                                                                textWidth(painter, count, lower)));
    const QRectF box = line.adjusted(line.width() - width, 0, 0, 0);
    paintLine(painter, box.translated(0, count.isEmpty() ? 0 : -9), subject, upper);
    paintLine(painter, box.translated(0, 10), count, lower);
    return width + 12;
}

} // namespace

void paintHeading(QPainter& painter, const Frame& frame, const StageLayout& layout, double reserved)
{
    // The words follow the playhead at once, though the last move's colours may still be draining.
    Frame told = frame;
    told.sharedMoment.keepsPacketColorsBefore &= frame.moment().pictured.fraction == 0;
    const MoveProgress progress = progressOf(told);

    constexpr double smallestTitle = 13;
    constexpr double spacing = 18;
    const Theme& theme = frame.theme();
    const bool home = isHome(frame, progress);
    const bool isCompared = layout.caption.isEmpty();
    if (frame.appearance.output == Output::presentation && !isCompared)
        reserved = paintSubject(painter, frame, layout.heading);
    const QRectF line = layout.heading.adjusted(0, 0, -reserved, 0);
    QString title = isCompared ? comparedTitle(frame, progress) : stageTitle(frame, progress);
    if (!isCompared && textWidth(painter, title, {smallestTitle, {}, {}, true}) > line.width())
        title = briefStageTitle(frame, progress);
    const TextStyle style =
        fitted(painter, title,
               {isCompared ? 17.0 : 20.0, home ? theme.good : theme.ink, Qt::AlignLeft, true},
               line.width(), smallestTitle);
    paintLine(painter, line, title, style);

    // The pips stand clear of the longest title of a run, so they stay still while it plays.
    const Tally tally = tallyOf(frame);
    const double left =
        line.left() + spacing
        + std::max(textWidth(painter, title, style),
                   textWidth(painter,
                             isCompared ? comparedTitle(frame, {progress.step, Phase::Kind::cut})
                                        : longestTitle(frame),
                             style));
    const double width = std::min(tally.width(), line.right() - 8 - left);
    if (width >= tally.width() / 2)
        paintTally(painter, theme, home ? theme.good : theme.accent, tally,
                   {left, line.top() + 1, width, line.height()});

    if (isCompared)
        return;
    const bool isBeside = layout.caption.top() <= line.bottom();
    paintFittedLine(
        painter, layout.caption.adjusted(0, 0, isBeside ? -reserved : 0, 0),
        frame.showsRings() ? ringsCaption(frame, layout.table()) : stageCaption(frame, progress),
        {frame.appearance.output == Output::presentation ? 15.0 : 13.0, theme.mutedInk}, 11);
}

} // namespace faro::ui
