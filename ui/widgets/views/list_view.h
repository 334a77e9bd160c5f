#pragma once

#include "views/figure_view.h"

class QScrollBar;

namespace faro::ui {

/// Shows a figure that has a row for each step. It scrolls, and keeps the current row in sight.
class ListView : public FigureView {
    Q_OBJECT

public:
    ListView(Session& session, const QString& name, FigurePointer figure);

protected:
    void playheadMoved() override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void scrollToPlayhead();

    QScrollBar* m_bar;
    Count m_shownStep;
    StepSpan m_shownSpan;
};

} // namespace faro::ui
