#pragma once

#include "views/figure_view.h"

#include <optional>

namespace faro::ui {

class PhaseButton;

/// The stage, with the phases of the present move as buttons in its corner.
class StageView : public FigureView {
    Q_OBJECT

public:
    explicit StageView(Session& session);

Q_SIGNALS:
    /// The card is at `position` in the reported order, and `place` is on the screen.
    void cardMenuWanted(faro::Index card, faro::Index position, QPoint place);
    /// A card has been dragged from one position of that order to another.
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
    /// A card under the pointer's button.
    struct Grab {
        Index card = 0;
        QPointF start;
        std::optional<QPointF> now{}; ///< Empty until it has been dragged.
    };

    /// Whether the deck rests, and its cards can be given moves.
    bool takesHands() const;
    Index positionOf(Index card) const;
    Index dropPosition() const;
    void showPhases();

    /// The step whose move the buttons belong to: the one that is on the stage, or else the next.
    Count shownStep() const;

    std::vector<PhaseButton*> m_buttons;
    int m_reserved = -1;
    std::optional<Grab> m_grab;
};

} // namespace faro::ui
