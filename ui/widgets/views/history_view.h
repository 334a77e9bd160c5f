#pragma once

#include "views/figure_view.h"

class QScrollBar;

namespace faro::ui {

/// History, scrolling to keep up with the playhead.
class HistoryView : public FigureView {
    Q_OBJECT

public:
    explicit HistoryView(Session& session);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void keepUp();
    void scrollToPlayhead();

    QScrollBar* m_bar;
    Count m_shownStep;
    StepSpan m_shownSpan;
};

} // namespace faro::ui
