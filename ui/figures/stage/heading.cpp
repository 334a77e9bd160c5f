#include "stage/heading.h"

#include "display_text.h"
#include "move_text.h"
#include "paint/text_painter.h"
#include "stage/one_card_words.h"
#include "stage/ring_captions.h"
#include "stage/stage_captions.h"

#include <QPainter>

#include <algorithm>

namespace faro::ui {
namespace {

/// The window's bars are hidden in Present, so the stage names the shuffle and gives the count.
/// Returns the width that it takes at the right of `line`.
double paintSubject(QPainter& painter, const Frame& frame, const QRectF& line)
{
    const QString subject = deckAndRoutine(frame);
    const std::optional<Count> rounds = frame.run.cycleCount();
    QString count;
    if (rounds || frame.run.isSecret())
        count = (rounds ? numberText(*rounds, 12) : "?") + ' '
                + restoringWords(unitOfRepeats(frame.routine()), rounds.value_or(2));
    const TextStyle upper{15, frame.theme().ink, Qt::AlignRight, true};
    const TextStyle lower{14, frame.theme().ink, Qt::AlignRight};
    const double width = std::min(line.width() * 0.45, std::max(textWidth(painter, subject, upper),
                                                                textWidth(painter, count, lower)));
    const QRectF box = line.adjusted(line.width() - width, 0, 0, 0);
    paintLine(painter, box.translated(0, count.isEmpty() ? 0 : -9), subject, upper);
    paintLine(painter, box.translated(0, 10), count, lower);
    return width + 12;
}

void paintOneCardHeading(QPainter& painter, const Frame& frame, const StageLayout& layout,
                         double reserved)
{
    const MoveProgress progress = progressOf(frame);
    const OneCardWords words = oneCardWords(frame, progress);
    const bool home = isHome(frame, progress);
    paintFittedLine(painter, layout.heading.adjusted(0, 0, -reserved, 0),
                    home ? stageTitle(frame, progress) : words.title,
                    {20, home ? frame.theme().good : frame.theme().ink, Qt::AlignLeft, true}, 11);
    QRectF line = layout.caption.translated(0, 2);
    TextStyle style{14, frame.theme().ink};
    for (const QString& text : words.caption)
        style = fitted(painter, text, style, line.width(), smallestFittedType);
    for (const QString& text : words.caption) {
        paintLine(painter, line, text, style);
        line.translate(0, line.height());
    }
}

} // namespace

void paintHeading(QPainter& painter, const Frame& frame, const StageLayout& layout, double reserved)
{
    if (frame.showsOneCard() && !frame.showsRings()) {
        paintOneCardHeading(painter, frame, layout, reserved);
        return;
    }
    // The words follow the playhead at once, though the last move's colours may still be draining.
    Frame told = frame;
    told.sharedMoment.keepsPacketColorsBefore &= frame.moment().pictured.fraction == 0;
    const MoveProgress progress = progressOf(told);

    constexpr double smallestTitle = 13;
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

    if (isCompared)
        return;
    const bool isBeside = layout.caption.top() <= line.bottom();
    paintFittedLine(
        painter, layout.caption.adjusted(0, 0, isBeside ? -reserved : 0, 0),
        frame.showsRings() ? ringsCaption(frame, layout.table()) : stageCaption(frame, progress),
        {frame.appearance.output == Output::presentation ? 15.0 : 13.0, theme.mutedInk}, 11);
}

} // namespace faro::ui
