#include "stage/tally.h"

#include "display_text.h"
#include "paint/text_painter.h"

#include <QPainter>

#include <cmath>

namespace faro::ui {
namespace {

constexpr int mostPips = 16;

/// With no `total`, only what has been counted is shown.
void paintProgress(QPainter& painter, const Theme& theme, const QColor& color, const Count& done,
                   const std::optional<Count>& total, const QRectF& box)
{
    if (total && *total > mostPips) {
        const QRectF bar(box.left(), box.center().y() - 4, box.width(), 8);
        const double part = Count(done * 1000 / *total).get_d() / 1000;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.rule);
        painter.drawRoundedRect(bar, 4, 4);
        painter.setBrush(done > 0 ? QBrush(color) : Qt::NoBrush);
        painter.drawRoundedRect(bar.adjusted(0, 0, (bar.width() - 8) * (part - 1), 0), 4, 4);
        return;
    }
    const auto pips = static_cast<int>(std::min(total.value_or(done), Count(mostPips)).get_si());
    const double pitch = std::min(17.0, box.width() / (total ? pips : mostPips));
    for (int pip = 0; pip < pips; ++pip) {
        painter.setPen(QPen(pip < done ? color : theme.mutedInk, 1));
        painter.setBrush(pip < done ? QBrush(color) : Qt::NoBrush);
        painter.drawEllipse(QPointF(box.left() + pitch * (pip + 0.36), box.center().y()),
                            pitch * 0.33, pitch * 0.33);
    }
}

QString homeText(const Frame& frame, DeckSize home)
{
    if (home == frame.deck.size())
        return Tr::tr("all cards are home");
    if (frame.deck.size() > 9999)
        return Tr::tr("%1 card(s) home", nullptr, pluralOf(home)).arg(numberText(home, 7));
    return Tr::tr("%1 of %2 cards is home", nullptr, pluralOf(home))
        .arg(numberText(home), numberText(frame.deck.size()));
}

} // namespace

Count talliedStep(const Frame& frame, const MoveProgress& progress)
{
    const bool backwards = styleOf(frame.timeline->moveAfter(progress.step)).isUnweave();
    const bool joined =
        progress.phase && (backwards ? progress.opening == 0 : progress.closing == 1);
    return progress.step + (joined ? 1 : 0);
}

double paintTally(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                  const QRectF& box)
{
    const double columnWidth = box.width() < 480 ? 0 : 164; // The title needs the room more.
    const Theme& theme = frame.theme;
    const Count step = talliedStep(frame, progress);
    const bool home = frame.timeline->isRestoredAt(step);

    // A routine of several moves counts the steps of the present round, or the moves of its one
    // step.
    const Routine& routine = frame.routine;
    const unsigned moves = routine.length();
    Count done = moves == 1 || step == 0 ? step : Count((step - 1) % moves + 1);
    std::optional<Count> total = frame.shownCycleCount();
    if (routine.steps().size() > 1) {
        done = toCount(routine.stepOf(toWord(done)));
        total = toCount(routine.steps().size());
    } else if (moves > 1) {
        total = moves;
    }
    const QRectF column(box.right() - columnWidth, box.top() + 3, columnWidth, 20);
    if (columnWidth > 0) {
        paintProgress(painter, theme, home ? theme.good : theme.accent, done, total, column);
        // The count is of the last whole move, but "all" would be plainly false over moving cards.
        const DeckSize cardsHome = frame.cardsHomeAt(step);
        if (cardsHome < frame.deck.size() || !progress.phase || step != progress.step)
            paintLine(painter, column.translated(0, 19), homeText(frame, cardsHome),
                      {12, home ? theme.good : theme.mutedInk});
    }
    const QString number = numberText(done, 12);
    const TextStyle style{std::min(36.0, std::floor(190.0 / static_cast<double>(number.size()))),
                          home ? theme.good : theme.ink, Qt::AlignRight, true};
    const double width = textWidth(painter, number, style);
    paintLine(painter, {column.left() - 10 - width, box.top(), width, box.height()}, number, style);
    return column.left() - 10 - width;
}

} // namespace faro::ui
