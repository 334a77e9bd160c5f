#include "views/list_view.h"

#include "views/session_frame.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace faro::ui {

ListView::ListView(Session& session, const QString& name, FigurePointer figure)
    : FigureView(session, name, std::move(figure)), m_bar(new QScrollBar(Qt::Vertical, this))
{
    m_bar->setAccessibleName(tr("%1 rows").arg(name));
    m_bar->setCursor(Qt::ArrowCursor);
    connect(m_bar, &QScrollBar::valueChanged, this, &ListView::setScroll);
    connect(&session, &Session::timelineChanged, this, &ListView::scrollToPlayhead);
}

void ListView::playheadMoved()
{
    const Playback& playback = session().playback();
    if (m_shownStep != playback.drawnPlayhead().arrival() || m_shownSpan != playback.span())
        scrollToPlayhead();
    FigureView::playheadMoved();
}

void ListView::scrollToPlayhead()
{
    const FigurePointer list = figure();
    if (!list)
        return;
    const Frame frame = frameOf(session());
    m_shownStep = session().playback().drawnPlayhead().arrival();
    m_shownSpan = session().playback().span();
    const auto [all, visible, fixedAbove] = list->rowCount(frame, viewport().size);
    m_bar->setRange(0, std::max(0, all - visible));
    m_bar->setPageStep(visible);
    m_bar->setVisible(m_bar->maximum() > 0);

    // One row of what comes before and after stays in sight too.
    const auto row =
        static_cast<int>(std::clamp(Count(m_shownStep - frame.moment().span.first - fixedAbove),
                                    Count(0), Count(all))
                             .get_si());
    const int margin = visible >= 3 ? 1 : 0;
    if (visible > 0)
        m_bar->setValue(std::clamp(m_bar->value(), row + margin + 1 - visible, row - margin));
}

void ListView::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr int corner = 6; // The panel's, which is rounded.
    const int barWidth = m_bar->sizeHint().width();
    m_bar->setGeometry(width() - barWidth, corner, barWidth, height() - 2 * corner);
    scrollToPlayhead();
}

void ListView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) || event->angleDelta().y() == 0) {
        FigureView::wheelEvent(event);
    } else {
        m_bar->event(event);
        event->accept();
    }
}

void ListView::keyPressEvent(QKeyEvent* event)
{
    Playback& playback = session().playback();
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        playback.goTo(playback.step() + (key == Qt::Key_Up ? -1 : 1));
    else if (key == Qt::Key_Home)
        playback.first();
    else if (key == Qt::Key_End)
        playback.last();
    else
        FigureView::keyPressEvent(event);
}

} // namespace faro::ui

#include "moc_list_view.cpp"
