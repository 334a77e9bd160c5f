#pragma once

#include "tabs/history_figure.h"

namespace faro::ui {

/// History with blank rows for a pupil to fill in, and on the pages after them the answer key.
class WorksheetFigure : public HistoryFigure {
public:
    /// Above this, a card is too small to write in.
    static constexpr DeckSize largestDeck = 54;

    WorksheetFigure() : HistoryFigure(true) {}

    int pageCount(const Frame& frame, QSizeF room) const override;
    Page page(const Frame& frame, QSizeF room, int index) const override;
};

} // namespace faro::ui
