#pragma once

#include "figure.h"

namespace faro::ui {

/// A sheet for a pupil: a line for a name, a question, the starting order, one worked row, and
/// blank rows to the foot of the page. There is one such page whatever the count, so that its
/// length gives nothing away. Pages with the answer key follow, unless Hide Answer is on.
class WorksheetFigure : public Figure {
public:
    /// In a larger deck, the cards would be too small to write in.
    static constexpr DeckSize largestDeck = 54;

    /// Draws the rows from `firstRow` on. An answer key has them filled in.
    explicit WorksheetFigure(int firstRow = 0, bool isKey = false)
        : m_firstRow(firstRow), m_isKey(isKey)
    {
    }

    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;
    double heightFor(const Frame& frame, double width, double most) const override;
    int pageCount(const Frame& frame, QSizeF room) const override;
    PrintedPage page(const Frame& frame, QSizeF room, int index) const override;

private:
    int m_firstRow;
    bool m_isKey;
};

} // namespace faro::ui
