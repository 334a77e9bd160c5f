#pragma once

#include "views/figure_view.h"

namespace faro::ui {

class PhaseButton;

/// The stage, with the phases of the present move as buttons in its corner.
class StageView : public FigureView {
    Q_OBJECT

public:
    explicit StageView(Session& session);

protected:
    void playheadMoved() override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPhases();

    /// The step whose move the buttons belong to: the one that is on the stage, or else the next.
    Count shownStep() const;

    std::vector<PhaseButton*> m_buttons;
    int m_reserved = -1;
};

} // namespace faro::ui
