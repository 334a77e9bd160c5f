#include "tabs/crib_sheet.h"

#include "display_text.h"
#include "instruction.h"
#include "move_text.h"
#include "order_text.h"
#include "paint/blank_card.h"
#include "paint/ruler.h"
#include "paint/suit_shape.h"
#include "paint/text_painter.h"
#include "tabs/history_rows.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

/// The measures of a page, which is then scaled to the paper's width.
struct CribLayout {
    static constexpr double margin = 7;
    static constexpr double headHeight = 24;
    static constexpr double wordsWidth = 350;
    static constexpr double tileHeight = 30;
    static constexpr double commentHeight = 20;

    double width = 0;
    double checksWidth = 0;
    double rowHeight = 0;
    int lines = 1; ///< A pack of playing cards takes two, so that it can be read at arm's length.

    int rowsIn(QSizeF room) const
    {
        return std::max(
            1, static_cast<int>((room.height() * width / room.width() - headHeight - margin)
                                / rowHeight));
    }
};

CribLayout cribLayoutOf(const Frame& frame)
{
    const bool hasChecks = frame.deck().hasPlayingCards();
    const bool hasComments = std::ranges::any_of(
        frame.routine().steps(), [](const Step& step) { return !step.comment().empty(); });
    const int lines = hasChecks && frame.deck().size() > 32 ? 2 : 1;
    const double padding = hasChecks ? 12 : 8;
    // The print gets smaller to keep the labels of a deck of up to some 110 cards.
    const double wanted = 440 + 19 * static_cast<double>(frame.deck().size()) / lines;
    return {wanted <= 2540 ? std::max(wanted, frame.deck().size() <= 16 ? 880.0 : 1100.0) : 1100,
            hasChecks ? 84.0 : 0.0,
            std::max(lines * CribLayout::tileHeight
                         + (hasComments ? CribLayout::commentHeight + 3 : padding),
                     hasChecks ? 62.0 : 44.0),
            lines};
}

QString cribTitle(const Frame& frame)
{
    const QString deck = startName(frame.run);
    if (frame.routine().isRandom())
        return Tr::tr("%1, with seed %2").arg(deck, QString::number(frame.run.plan().seed));
    if (const unsigned moves = frame.routine().length(); frame.run.endsAt(moves)) {
        const QString end = endName(frame.run);
        return end.isEmpty() ? Tr::tr("%1: a routine of %2")
                                   .arg(deck, countText(unitOf(frame.routine().moves()), moves))
                             : Tr::tr("%1 to %2").arg(deck, end);
    }
    const auto count = frame.run.cycleCount();
    return !count ? deck
                  : Tr::tr("%1: back in order after %2")
                        .arg(deck, countText(unitOfRepeats(frame.routine()), *count));
}

/// The steps of a routine that plays once have their numbers from the Steps panel, so the third
/// move of the seventh is "7.3". Otherwise the moves are counted.
QString cribNumber(const Frame& frame, const Count& step)
{
    const Routine& routine = frame.routine();
    if (routine.steps().size() == 1 || !frame.run.plan().endsAfterOneRound()
        || step > routine.length())
        return numberText(step, 12);
    const std::size_t move = toWord(step - 1);
    const std::size_t index = routine.stepOf(move);
    const std::size_t first = routine.movesBefore(index);
    return routine.movesBefore(index + 1) == first + 1
               ? numberText(index + 1)
               : numberText(index + 1) + '.' + numberText(move - first + 1);
}

void paintInstruction(QPainter& painter, const Frame& frame, const Count& step, const CribRow& row,
                      const QRectF& box)
{
    constexpr double numberWidth = 40;
    const Theme& theme = frame.theme();
    const bool isHome = frame.run.isRestoredAt(step);
    paintFittedLine(painter, {box.topLeft(), QSizeF(numberWidth - 9, box.height())}, row.number,
                    {17, theme.ink, Qt::AlignLeft, true}, 6);
    paintFittedParagraph(painter, box.adjusted(numberWidth, 2, 0, -2),
                         isHome ? row.instruction + ' ' + Tr::tr("✓ restored") : row.instruction,
                         {16, theme.ink});
}

class CribPainter {
public:
    explicit CribPainter(const CribLayout& layout) : m_layout(layout) {}

    void paint(QPainter& painter, const Frame& frame) const
    {
        const QRectF head(CribLayout::margin, 4, m_layout.width - 2 * CribLayout::margin,
                          CribLayout::headHeight - 6);
        const TextStyle style{12, frame.theme().mutedInk};
        paintLine(painter, wordsIn(head), Tr::tr("What to do"), style);
        if (m_layout.checksWidth > 0)
            paintLine(painter, checksIn(head), Tr::tr("Check card"), style);
        paintRuler(painter, frame, bandIn(frame, head), cardsIn(head));
        QRectF row(head.left(), CribLayout::headHeight, head.width(), m_layout.rowHeight);
        for (Count step = frame.moment().span.first; step <= frame.moment().span.last(); ++step) {
            paintMove(painter, frame, step, row);
            row.translate(0, row.height());
        }
    }

private:
    static QRectF wordsIn(const QRectF& row)
    {
        return {row.topLeft(), QSizeF(CribLayout::wordsWidth - 10, row.height())};
    }

    QRectF checksIn(const QRectF& row) const
    {
        return {row.left() + CribLayout::wordsWidth, row.top(), m_layout.checksWidth, row.height()};
    }

    QRectF cardsIn(const QRectF& row) const
    {
        return {checksIn(row).topRight(), row.bottomRight()};
    }

    /// Returns the whole deck in one band, placed so that the cards of `line` fall within the row.
    Band bandIn(const Frame& frame, const QRectF& row, int line = 0) const
    {
        const QRectF room = cardsIn(row);
        const auto cards = static_cast<double>(frame.deck().size());
        const double spare = (row.height() - m_layout.lines * CribLayout::tileHeight) / 2;
        return bandOfRow(frame, {room.left() - line * room.width(),
                                 room.top() + spare + line * CribLayout::tileHeight,
                                 room.width() * cards / std::ceil(cards / m_layout.lines),
                                 CribLayout::tileHeight - (m_layout.lines - 1)});
    }

    void paintMove(QPainter& painter, const Frame& frame, const Count& step, QRectF row) const
    {
        const CribRow words = cribRowAt(frame, step);
        painter.setPen(QPen(frame.theme().rule, 1));
        painter.drawLine(QLineF(row.topLeft(), row.topRight()));
        paintInstruction(painter, frame, step, words, wordsIn(row));
        if (words.checkCard)
            paintFittedLine(
                painter, checksIn(row).adjusted(0, 0, -6, 0), frame.cardText(*words.checkCard),
                {32, suitColor(faceOf(frame, *words.checkCard)->suit), Qt::AlignLeft, true}, 16);
        if (!words.comment.isEmpty()) {
            const double top = row.height() - CribLayout::commentHeight - 1;
            paintFittedLine(painter, cardsIn(row).adjusted(0, top, 0, -1), words.comment,
                            {15, frame.theme().ink}, 10);
            row.setHeight(top + 1);
        }
        const Snapshot order = frame.run.orderAt(step);
        for (int line = 0; line < m_layout.lines; ++line) {
            paintRowOfCards(painter, frame, order, bandIn(frame, row, line), cardsIn(row));
            paintRingsOfRow(painter, frame, order, bandIn(frame, row, line), cardsIn(row));
        }
    }

    CribLayout m_layout;
};

} // namespace

CribRow cribRowAt(const Frame& frame, const Count& step)
{
    if (step == 0)
        return {Tr::tr("Start face down, in this order. Each row shows the deck after its move, "
                       "top card first.")};
    const Routine& routine = frame.routine();
    const std::size_t move = toWord((step - 1) % routine.length());
    const std::size_t index = routine.stepOf(move);
    const bool beginsStep = step <= routine.length() && move == routine.movesBefore(index);
    const std::optional<Index> check = frame.run.checkCardAfter(step - 1);
    return {instructionFor(routine.moves()[move], frame.deck().size(),
                           check ? frame.cardText(*check) : QString()),
            check,
            beginsStep ? QString::fromStdString(routine.steps()[index].comment()) : QString(),
            cribNumber(frame, step)};
}

int cribSheetPages(const Frame& frame, QSizeF room)
{
    return frame.moment().span.steps / cribLayoutOf(frame).rowsIn(room) + 1;
}

PrintedPage cribSheetPage(const Frame& frame, QSizeF room, int index)
{
    const CribLayout layout = cribLayoutOf(frame);
    const int above = index * layout.rowsIn(room);
    const int rows = std::min(layout.rowsIn(room), frame.moment().span.steps + 1 - above);
    Frame part = frame;
    part.sharedMoment.span = {frame.moment().span.first + above, rows - 1};
    PrintedPage page{
        {layout.width, CribLayout::headHeight + rows * layout.rowHeight + CribLayout::margin},
        [layout, part](QPainter& painter) { CribPainter(layout).paint(painter, part); },
        cribTitle(frame),
        Tr::tr("Routine: %1").arg(QString::fromStdString(toString(frame.routine())).left(400))};
    if (!frame.run.plan().marks.empty())
        page.subtitle = Tr::tr("%1, at the end. %2")
                            .arg(marksText(frame, frame.run.orderAt(frame.moment().span.last())),
                                 page.subtitle);
    return page;
}

} // namespace faro::ui
