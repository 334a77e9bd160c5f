#include "tabs/cycles_figure.h"

#include "display_text.h"
#include "paint/text_painter.h"
#include "stage/stage_captions.h"
#include "tabs/chord_diagram.h"
#include "tabs/cycles_text.h"

#include <QPainter>

#include <algorithm>

namespace faro::ui {
namespace {

struct CyclesLayout {
    QRectF chords;
    QRectF words; ///< Beside the diagram or, where the room is narrow, beneath it.
};

CyclesLayout cyclesLayout(QSizeF size)
{
    constexpr double narrowestWords = 130;
    constexpr double wordsBeneath = 44;
    const QRectF room = QRectF({}, size).adjusted(8, 2, -8, -2);
    if (room.width() < room.height() - wordsBeneath + narrowestWords)
        return {room.adjusted(0, 0, 0, -wordsBeneath),
                room.adjusted(0, room.height() - wordsBeneath, 0, 0)};
    const double side = std::min(room.height(), room.width() - narrowestWords);
    return {{room.left(), room.top(), side, room.height()}, room.adjusted(side + 10, 0, 0, 0)};
}

} // namespace

void CyclesFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    const Theme& theme = frame.theme();
    if (!frame.run.cycleCount()) {
        paintParagraph(painter, QRectF({}, viewport.size).adjusted(12, 0, -12, 0), describe(frame),
                       {13, theme.mutedInk, Qt::AlignHCenter});
        return;
    }
    auto [chords, words] = cyclesLayout(viewport.size);
    paintChordDiagram(painter, frame, chords);
    if (frame.onScreen()) {
        paintFittedParagraph(painter, words, describe(frame), {13, theme.mutedInk});
        return;
    }
    const double size = viewport.size.width() / 70;
    words.adjust(size, size, -size, -size);
    paintFittedLine(painter, {words.topLeft(), QSizeF(words.width(), 3 * size)},
                    Tr::tr("Cycles of %1").arg(deckAndRoutine(frame)),
                    {1.5 * size, theme.ink, Qt::AlignLeft, true});
    paintFittedParagraph(painter, words.adjusted(0, 4 * size, 0, 0),
                         (QStringList(describe(frame)) + cyclesNotes(frame)).join("\n\n"),
                         {size, theme.ink, Qt::AlignLeft | Qt::AlignTop});
}

QString CyclesFigure::describe(const Frame& frame) const
{
    if (frame.run.isSecret())
        return Tr::tr("The answer is hidden. Make a guess, then shuffle until the deck is home.");
    if (frame.routine().isRandom())
        return Tr::tr("A random routine has no cycles.");
    return frame.run.cycleCount() ? describeChordDiagram(frame)
                                  : Tr::tr("Working out the routine…");
}

Hit CyclesFigure::hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const
{
    return hitChordDiagram(point, frame, cyclesLayout(viewport.size).chords);
}

} // namespace faro::ui
