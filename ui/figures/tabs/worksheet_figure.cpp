#include "tabs/worksheet_figure.h"

#include "display_text.h"
#include "order_text.h"

namespace faro::ui {

int WorksheetFigure::pageCount(const Frame& frame, QSizeF room) const
{
    return 2 * HistoryFigure::pageCount(frame, room);
}

Page WorksheetFigure::page(const Frame& frame, QSizeF room, int index) const
{
    const int blankPages = HistoryFigure::pageCount(frame, room);
    Page page = HistoryFigure::page(frame, room, index % blankPages);
    if (index >= blankPages) {
        page.title = Tr::tr("Answer key: %1").arg(page.title);
        page.figure = std::make_shared<const HistoryFigure>();
        return page;
    }
    const auto moves = frame.routine.moves();
    page.title = Tr::tr("Worksheet: %1").arg(startName(frame));
    page.subtitle = Tr::tr("Write the order after each move.") + ' ';
    if (moves.size() == 1 && moves.front().isPerfect() && !styleOf(moves.front()).isBackwards)
        page.subtitle += Tr::tr("Cut the deck in half.") + ' ';
    if (moves.size() == 1)
        page.subtitle += moveCaption(moves.front());
    return page;
}

} // namespace faro::ui
