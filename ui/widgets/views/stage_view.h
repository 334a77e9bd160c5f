#pragma once

#include "phases.h"
#include "views/figure_view.h"

#include <optional>
#include <utility>

namespace faro::ui {

class PhaseButton;
class WhyChoice;

/// Shows the stage, with a button in its corner for each phase of the current move, or for each
/// view of Why?.
class StageView : public FigureView {
    Q_OBJECT

public:
    explicit StageView(Session& session);

Q_SIGNALS:
    /// Emitted when the user asks for a card's context menu. `position` is the card's position at
    /// the reported step, and `place` is in screen coordinates.
    void cardMenuWanted(faro::Index card, faro::Index position, QPoint place);
    /// Emitted when a card has been dragged to another position. Both positions refer to the order
    /// at the reported step.
    void cardDragged(faro::Index from, faro::Index to);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void playheadMoved() override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A card on which the mouse button is being held down.
    struct Grab {
        Index card = 0;
        QPointF start;
        std::optional<QPointF> now{}; ///< The pointer's position. Empty until dragging begins.
    };

    /// Returns true if the user can move cards by hand, which requires a deck that is at rest and
    /// small enough to hold in memory.
    bool canMoveCardsByHand() const;
    Index positionOf(Index card) const;
    Index dropPosition() const;
    void showPhases();

    /// Returns the step before the move that the phase buttons describe. That move is the one on
    /// the stage, or the next one if the stage shows none.
    Count shownStep() const;

    std::vector<PhaseButton*> m_buttons;
    WhyChoice* m_whyChoice = nullptr;
    /// The room for the buttons, and whether there are hints, that the figure was made for.
    int m_reserved = -1; ///< The width that the figure leaves for the buttons.
    std::optional<Grab> m_grab;
};

} // namespace faro::ui
