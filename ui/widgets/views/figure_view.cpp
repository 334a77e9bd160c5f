#include "views/figure_view.h"

#include "common/claim_keys.h"
#include "common/held_keys.h"
#include "common/job_bar.h"
#include "common/notices.h"
#include "views/session_frame.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QShortcut>
#include <QToolTip>

#include <tuple>

namespace faro::ui {
namespace {

constexpr double zoomStep = 1.5;
constexpr double panStep = 80;

QPointF directionOf(int key)
{
    const auto is = [key](Qt::Key wanted) { return key == wanted ? 1.0 : 0.0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

} // namespace

double presentingScale(QSize screen, PanesShown panes)
{
    const double height = panes == PanesShown::both ? 600 : 480;
    return std::max(1.0, std::min(screen.width() / 850.0, screen.height() / height));
}

FigureView::FigureView(Session& session, const QString& name, FigurePointer figure)
    : FigurePanel(name), m_session(session), m_figure(std::move(figure))
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setArrowsRepeatFreely(*this, true);
    const auto markFollowed = [this] {
        if (const std::optional<Index> card = m_session.view().followed)
            toggleMark(*card);
    };
    (new QShortcut(Qt::Key_M, this, this, markFollowed, Qt::WidgetShortcut))
        ->setKeys(withRussianKey(Qt::Key_M));
    connect(&session, &Session::timelineChanged, this, &FigureView::timelineChanged);
    connect(&session, &Session::changed, this, [this] {
        if (std::exchange(m_followed, m_session.view().followed) != m_session.view().followed)
            revealFollowed();
        else
            refresh();
    });
    connect(&session.playback(), &Playback::moved, this, &FigureView::playheadMoved);
    connect(this, &FigurePanel::outdated, this, [this] { refresh(); });
}

void FigureView::setFigure(FigurePointer figure)
{
    m_figure = std::move(figure);
    refresh();
}

void FigureView::playheadMoved()
{
    const Follows follows = m_figure ? m_figure->follows() : Follows::nothing;
    if (follows == Follows::nothing)
        return;
    const auto stepsIn = [](const Moment& moment) {
        return std::tuple(moment.reportedStep, moment.pictured.step, moment.span);
    };
    if (follows == Follows::motion || isPreparing()
        || (isVisible()
            && stepsIn(picture().frame.sharedMoment) != stepsIn(m_session.playback().moment())))
        refresh(true);
}

void FigureView::refresh(bool hasOnlyMoved)
{
    Picture wanted = isVisible()
                         ? Picture{m_figure, frameOf(m_session), viewport(), magnification()}
                         : Picture{};
    if (wanted.figure && !wanted.frame.isQuick()) {
        paintOnWorker(std::move(wanted));
        return;
    }
    m_preparing.cancel();
    m_awaited = {};
    const Picture& shown = picture();
    if (hasOnlyMoved && wanted.figure && wanted.figure == shown.figure && painted().isNull()
        && wanted.frame.run.timeline() == shown.frame.run.timeline())
        setLaterPicture(std::move(wanted));
    else
        setPicture(std::move(wanted));
}

void FigureView::paintOnWorker(Picture wanted)
{
    // Frames come faster than a worker can paint them, so one that is still of use is allowed to
    // finish.
    Frame& frame = wanted.frame;
    m_isOutdated = isPreparing() && m_awaited.run.timeline() == frame.run.timeline()
                   && (m_session.playback().isPlaying()
                       || m_awaited.moment().reportedStep == frame.moment().reportedStep);
    if (m_isOutdated)
        return;
    if (!std::exchange(m_hasProgressBar, true))
        addProgressBar();
    m_awaited = frame;
    frame.run.rememberReads(picture().frame.run);
    m_preparing.start(
        [wanted, ratio = devicePixelRatioF()](const Job::Context& context) {
            Picture sharp = wanted;
            sharp.frame.cancelOn(context.stop);
            sharp.scale *= ratio;
            QImage image = sharp.image();
            image.setDevicePixelRatio(ratio);
            // This fills the cache, so that the window need not wait when it asks for the same.
            sharp.figure->describe(sharp.frame);
            return image;
        },
        [this, wanted](const QImage& image) {
            setPicture(wanted, image);
            if (m_isOutdated)
                refresh();
            else if (std::exchange(m_revealsFollowed, false))
                panToFollowed();
        },
        [this](const auto& error) { showFailure(error); });
}

void FigureView::addProgressBar()
{
    auto* progress = new JobBar(m_preparing);
    progress->setFixedWidth(220);
    auto* grid = layout() ? static_cast<QGridLayout*>(layout()) : new QGridLayout(this);
    grid->addWidget(progress, 0, 0, Qt::AlignCenter);
    connect(progress, &JobBar::cancelled, this, [this] {
        const Frame& shown = picture().frame;
        m_session.playback().goTo(shown.run.timeline() == m_session.timeline()
                                      ? shown.sharedMoment.pictured.step
                                      : Count(0));
    });
}

double FigureView::magnification() const
{
    return m_session.isPresenting() ? presentingScale(window()->size(), m_session.panesShown()) : 1;
}

Viewport FigureView::viewport() const
{
    const QSizeF room = QSizeF(size()) / magnification();
    if (!m_viewport)
        return m_figure ? m_figure->initialViewport(frameOf(m_session), room) : Viewport{room};
    Viewport resized = *m_viewport;
    resized.size = room;
    return resized;
}

QImage FigureView::image() const
{
    if (!painted().isNull())
        return painted();
    Picture sharp = picture();
    sharp.scale *= devicePixelRatioF();
    return sharp.figure ? sharp.image() : QImage();
}

void FigureView::setViewport(const Viewport& viewport)
{
    m_viewport = viewport;
    refresh();
    Q_EMIT zoomed(viewport);
}

void FigureView::setScroll(int rows)
{
    m_viewport = viewport();
    m_viewport->scroll = rows;
    refresh(true);
}

void FigureView::zoomLike(const Viewport& other)
{
    m_viewport = Viewport{{}, other.zoom, other.pan, viewport().scroll};
    refresh();
}

ZoomRange FigureView::zoomRange() const
{
    return m_figure ? m_figure->zoomRange(frameOf(m_session), viewport().size) : ZoomRange{};
}

std::optional<QPointF> FigureView::locateFollowed() const
{
    const Picture& shown = picture();
    return shown.figure ? shown.figure->locateFollowed(shown.frame, shown.viewport) : std::nullopt;
}

void FigureView::zoomBy(double factor)
{
    const ZoomRange range = zoomRange();
    const auto followed = locateFollowed();
    const bool inSight = followed && range.area.contains(*followed);
    setViewport(viewport().zoomed(range, factor, inSight ? *followed : range.area.center()));
}

void FigureView::resetZoom()
{
    const double scroll = viewport().scroll;
    m_viewport.reset();
    if (scroll != 0)
        m_viewport = Viewport{.scroll = scroll};
    refresh();
    Q_EMIT zoomed({});
}

void FigureView::revealFollowed()
{
    refresh();
    m_revealsFollowed = isPreparing();
    panToFollowed();
}

void FigureView::panToFollowed()
{
    const auto point = viewport().zoom > 1 && !isPreparing() ? locateFollowed() : std::nullopt;
    if (const ZoomRange range = zoomRange(); point && !range.area.contains(*point))
        setViewport(viewport().dragged(range, range.area.center() - *point));
}

void FigureView::followAt(const std::function<Count(std::optional<Index>)>& choose)
{
    if (!m_session.timeline())
        return;
    const auto work = [followed = m_session.view().followed, choose](const Snapshot& order) {
        const Count position =
            choose(followed ? std::optional(order.positionOf(*followed)) : std::nullopt);
        return order.cardAt(toWord(std::clamp(position, Count(0), toCount(order.size() - 1))));
    };
    const Count step = m_session.playback().step();
    const Run& shown = picture().frame.run;
    if (shown.timeline() == m_session.timeline() && shown.readsQuicklyAt(step))
        m_session.follow(work(shown.orderAt(step)));
    else
        m_session.withOrder(step, work, m_session.forThisDeck([&session = m_session](Index card) {
            session.follow(card);
        }));
}

void FigureView::followNeighbour(const Count& distance)
{
    followAt([distance](std::optional<Index> position) {
        return position ? Count(toCount(*position) + distance) : Count(0);
    });
}

Hit FigureView::hitAt(QPointF point) const
{
    const Picture& shown = picture();
    if (!shown.figure || shown.frame.run.timeline() != m_session.timeline())
        return {};
    return shown.figure->hitTest(point / shown.scale, shown.frame, shown.viewport);
}

void FigureView::choose(const Hit& hit)
{
    if (hit.step)
        m_session.playback().playThrough({*hit.step, 0});
    if (hit.size)
        attempt(this, tr("That size was not opened."),
                [&] { m_session.document().resize(*hit.size); });
    else if (hit.card)
        m_session.follow(hit.card == m_session.view().followed && !hit.step ? std::nullopt
                                                                            : hit.card);
}

void FigureView::toggleMark(Index card)
{
    attempt(this, tr("The card was not marked."), [&] { m_session.document().toggleMark(card); });
}

bool FigureView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return FigurePanel::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(hitAt(help->pos()).text), this);
    return true;
}

void FigureView::mousePressEvent(QMouseEvent* event)
{
    m_grip = event->position();
    m_dragged = false;
}

void FigureView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_grip || event->buttons() == Qt::NoButton) {
        const Hit hit = hitAt(event->position());
        setCursor(hit.card || hit.step || hit.size ? Qt::PointingHandCursor : Qt::ArrowCursor);
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(hit.text), this);
        return;
    }
    const QPointF distance = event->position() - *m_grip;
    if (viewport().zoom > 1
        && (m_dragged || distance.manhattanLength() > QApplication::startDragDistance())) {
        m_dragged = true;
        m_grip = event->position();
        setCursor(Qt::ClosedHandCursor);
        setViewport(viewport().dragged(zoomRange(), distance / magnification()));
    }
}

void FigureView::mouseReleaseEvent(QMouseEvent* event)
{
    m_grip.reset();
    unsetCursor();
    if (m_dragged || event->button() != Qt::LeftButton)
        return;
    const Hit hit = hitAt(event->position());
    if (hit.card && event->modifiers().testFlag(Qt::ControlModifier))
        toggleMark(*hit.card);
    else
        choose(hit);
}

void FigureView::wheelEvent(QWheelEvent* event)
{
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const ZoomRange range = zoomRange();
    setViewport(
        viewport()
            .zoomed(range, std::pow(zoomStep, notches.y()), event->position() / magnification())
            .dragged(range, {notches.x() * panStep, 0}));
}

void FigureView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPointF direction = directionOf(key);
    if (event->modifiers().testFlag(Qt::ShiftModifier) && !direction.isNull()) {
        setViewport(viewport().dragged(zoomRange(), -panStep * direction));
    } else if (direction.x() != 0) {
        followNeighbour(qRound(direction.x()));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    } else if (key == Qt::Key_0 || key == Qt::Key_Agrave) {
        resetZoom();
    } else if (key == Qt::Key_Space) {
        m_session.playback().togglePlay();
    } else if (key == Qt::Key_Escape) {
        m_session.followNothing();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace faro::ui

#include "moc_figure_view.cpp"
