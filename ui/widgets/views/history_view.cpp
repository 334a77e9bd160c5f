#include "views/history_view.h"

#include "tabs/history_figure.h"
#include "views/session_frame.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace faro::ui {

HistoryView::HistoryView(Session& session)
    : FigureView(session, tr("History"), std::make_shared<const HistoryFigure>()),
      m_bar(new QScrollBar(Qt::Vertical, this))
{
    m_bar->setAccessibleName(tr("History rows"));
    m_bar->setCursor(Qt::ArrowCursor);
    connect(m_bar, &QScrollBar::valueChanged, this, [this](int row) {
        Viewport scrolled = viewport();
        scrolled.scroll = row;
        setViewport(scrolled);
    });
    connect(&session.playback(), &Playback::moved, this, &HistoryView::keepUp);
    connect(&session, &Session::changed, this, &HistoryView::scrollToPlayhead);
}

void HistoryView::keepUp()
{
    const Playback& playback = session().playback();
    if (m_shownStep != playback.step() || m_shownSpan != playback.span())
        scrollToPlayhead();
}

void HistoryView::scrollToPlayhead()
{
    const Frame frame = frameOf(session());
    m_shownStep = frame.step;
    m_shownSpan = frame.span;
    const double room = height() - 2 * HistoryFigure::padding;
    const int visible =
        std::max(1, static_cast<int>(room / HistoryFigure::rowHeight(frame, size())));
    m_bar->setRange(0, std::max(0, frame.span.steps + 1 - visible));
    m_bar->setPageStep(visible);
    m_bar->setVisible(m_bar->maximum() > 0);

    // One row of what comes before and after stays in sight too.
    const auto row = static_cast<int>(Count(frame.step - frame.span.first).get_si());
    const int margin = visible >= 3 ? 1 : 0;
    m_bar->setValue(std::clamp(m_bar->value(), row + margin + 1 - visible, row - margin));
    refresh();
}

void HistoryView::resizeEvent(QResizeEvent* /*event*/)
{
    const int barWidth = m_bar->sizeHint().width();
    m_bar->setGeometry(width() - barWidth, 0, barWidth, height());
    scrollToPlayhead();
}

void HistoryView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) || event->angleDelta().y() == 0) {
        FigureView::wheelEvent(event);
    } else {
        m_bar->event(event);
        event->accept();
    }
}

void HistoryView::keyPressEvent(QKeyEvent* event)
{
    Playback& playback = session().playback();
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        playback.goTo(playback.step() + (key == Qt::Key_Up ? -1 : 1));
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        playback.goTo(playback.step() + (key == Qt::Key_PageUp ? -1 : 1) * m_bar->pageStep());
    else if (key == Qt::Key_Home)
        playback.first();
    else if (key == Qt::Key_End)
        playback.last();
    else
        FigureView::keyPressEvent(event);
}

} // namespace faro::ui
