#include "views/tabs.h"

#include "common/job_bar.h"
#include "display_text.h"
#include "views/cycles_tab.h"
#include "views/figure_view.h"
#include "views/list_view.h"
#include "views/session_frame.h"

#include <QGridLayout>

namespace faro::ui {
namespace {

/// A tab whose figure is made on a worker, when it is first in sight.
class FigureTab : public FigureView {
public:
    FigureTab(Session& session, ViewSpec view)
        : FigureView(session, view.title), m_view(std::move(view))
    {
        m_job.setObjectName(m_view.key);
        auto* progress = new JobBar(m_job);
        progress->setFixedWidth(170);
        progress->setBackgroundRole(QPalette::Base);
        progress->setAutoFillBackground(true);
        (new QGridLayout(this))->addWidget(progress, 0, 0, Qt::AlignBottom | Qt::AlignRight);
        connect(progress, &JobBar::cancelled, this, [this] { m_stale = true; });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override
    {
        remake();
        remakeIfLeftBehind();
    }

    void hideEvent(QHideEvent* /*event*/) override
    {
        m_stale = m_stale || m_job.isRunning();
        m_job.cancel();
    }

    void playheadMoved() override
    {
        FigureView::playheadMoved();
        remakeIfLeftBehind();
    }

    void timelineChanged() override
    {
        if (m_view.made != ViewSpec::Made::forEachPlan) {
            revealFollowed();
            return;
        }
        m_stale = true;
        m_job.cancel();
        setFigure({});
        resetZoom();
        remake();
    }

private:
    void remakeIfLeftBehind()
    {
        if (isVisible() && figure() && !m_job.isRunning() && session().timeline()
            && !figure()->hasDataFor(frameOf(session()))) {
            m_stale = true;
            remake();
        }
    }

    void remake()
    {
        if (!isVisible() || !std::exchange(m_stale, false))
            return;
        const auto show = [this](FigurePointer figure) {
            setFigure(std::move(figure));
            remakeIfLeftBehind();
        };
        m_job.start(
            [make = m_view.make, frame = frameOf(session()), show](const Job::Context& context) {
                return make(frame,
                            {context.stop, context.progress, [&](const FigurePointer& draft) {
                                 context.deliver([show, draft] { show(draft); });
                             }});
            },
            show, [this](const auto& error) { showFailure(error); });
    }

    ViewSpec m_view;
    bool m_stale = true;
    Job m_job;
};

} // namespace

QWidget* makeTab(Session& session, const ViewSpec& view)
{
    if (view.made != ViewSpec::Made::atOnce)
        return new FigureTab(session, view);
    const FigurePointer figure = view.make(frameOf(session), {});
    if (view.shown == ViewSpec::Shown::asAList)
        return new ListView(session, view.title, figure);
    if (view.shown == ViewSpec::Shown::withTheCycles)
        return new CyclesTab(session, new FigureView(session, view.title, figure));
    return new FigureView(session, view.title, figure);
}

} // namespace faro::ui
