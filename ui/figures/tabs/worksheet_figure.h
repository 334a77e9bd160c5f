#pragma once

#include "tabs/history_figure.h"

namespace faro::ui {

/// A History figure with blank rows for a pupil to fill in, followed by pages with the answer key.
class WorksheetFigure : public HistoryFigure {
public:
    /// In a larger deck, the cards would be too small to write in.
    static constexpr DeckSize largestDeck = 54;

    WorksheetFigure() : HistoryFigure(true) {}

    int pageCount(const Frame& frame, QSizeF room) const override;
    Page page(const Frame& frame, QSizeF room, int index) const override;
};

} // namespace faro::ui
