#include "views/figure_view.h"

#include "common/notices.h"
#include "picture.h"
#include "views/session_frame.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace faro::ui {
namespace {

constexpr double zoomStep = 1.5;
constexpr double panStep = 80;

/// Filling a large rounded shape is slow, so this fills a rectangle and then rounds its corners.
void roundCorners(QPainter& painter, const QRectF& box, const QColor& outside)
{
    constexpr double radius = 9;
    QPainterPath corner({0, 0});
    corner.arcTo(0, 0, 2 * radius, 2 * radius, 90, 90);
    for (const int x : {1, -1}) {
        for (const int y : {1, -1}) {
            const QTransform place(x, 0, 0, y, x > 0 ? 0 : box.width(), y > 0 ? 0 : box.height());
            painter.fillPath(place.map(corner), outside);
        }
    }
}

QPointF directionOf(int key)
{
    const auto is = [key](Qt::Key wanted) { return key == wanted ? 1.0 : 0.0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

} // namespace

FigureView::FigureView(Session& session, const QString& name, std::shared_ptr<const Figure> figure)
    : m_session(session)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 70);
    connect(&session, &Session::changed, this, &FigureView::planChanged);
    connect(&session, &Session::choiceChanged, this, &FigureView::revealFollowed);
    connect(&session, &Session::settingsChanged, this, &FigureView::refresh);
    setFigure(std::move(figure));
}

void FigureView::setFigure(std::shared_ptr<const Figure> figure)
{
    m_figure = std::move(figure);
    m_failure.clear();
    refresh();
}

void FigureView::showFailure(const std::exception_ptr& error)
{
    m_figure.reset();
    m_failure = reasonOf(error);
    refresh();
}

void FigureView::refresh()
{
    const QString description = m_figure ? m_figure->describe(frameOf(m_session)) : m_failure;
    if (description != accessibleDescription())
        setAccessibleDescription(description);
    update();
}

Viewport FigureView::viewport() const
{
    if (!m_viewport)
        return m_figure ? m_figure->home(frameOf(m_session), size()) : Viewport{size()};
    Viewport resized = *m_viewport;
    resized.size = size();
    return resized;
}

QImage FigureView::picture() const
{
    return m_figure ? Picture{m_figure, frameOf(m_session), viewport(), devicePixelRatioF()}.image()
                    : QImage();
}

void FigureView::setViewport(const Viewport& viewport)
{
    m_viewport = viewport;
    update();
}

ZoomRange FigureView::zoomRange() const
{
    return m_figure ? m_figure->zoomRange(frameOf(m_session), size()) : ZoomRange{};
}

void FigureView::zoomBy(double factor)
{
    if (!m_figure)
        return;
    const ZoomRange range = zoomRange();
    const auto followed = m_figure->locateFollowed(frameOf(m_session), viewport());
    const bool inSight = followed && range.area.contains(*followed);
    setViewport(viewport().zoomed(range, factor, inSight ? *followed : range.area.center()));
}

void FigureView::resetZoom()
{
    const double scroll = viewport().scroll;
    m_viewport.reset();
    if (scroll != 0)
        m_viewport = Viewport{.size = size(), .scroll = scroll};
    refresh();
}

void FigureView::revealFollowed()
{
    const auto point =
        m_figure ? m_figure->locateFollowed(frameOf(m_session), viewport()) : std::nullopt;
    if (const ZoomRange range = zoomRange(); point && !range.area.contains(*point))
        setViewport(viewport().dragged(range, range.area.center() - *point));
    refresh();
}

void FigureView::followNeighbour(qint64 distance)
{
    const auto& timeline = m_session.timeline();
    if (!timeline)
        return;
    const Order order = timeline->orderAt(m_session.playback().step());
    const qint64 position =
        m_session.followed() ? order.positionOf(*m_session.followed()) + distance : 0;
    m_session.follow(
        order[static_cast<Position>(std::clamp<qint64>(position, 0, timeline->size() - 1))]);
}

Hit FigureView::hitAt(QPointF point) const
{
    return m_figure ? m_figure->hitTest(point, frameOf(m_session), viewport()) : Hit{};
}

void FigureView::choose(const Hit& hit)
{
    if (hit.step)
        m_session.playback().goTo(*hit.step);
    if (hit.size)
        attempt(this, tr("That size was not opened."),
                [&] { m_session.document().resize(*hit.size); });
    else if (hit.card)
        m_session.follow(hit.card == m_session.followed() && !hit.step ? std::nullopt : hit.card);
}

bool FigureView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(hitAt(help->pos()).text), this);
    return true;
}

void FigureView::paintEvent(QPaintEvent* /*event*/)
{
    const Frame frame = frameOf(m_session);
    QPainter painter(this);
    painter.fillRect(rect(), frame.theme.panel);
    painter.setRenderHint(QPainter::Antialiasing);
    QString failure = m_failure;
    try {
        if (m_figure)
            m_figure->paint(painter, frame, viewport());
    } catch (const std::bad_alloc&) {
        failure = reasonOf(std::current_exception());
    }
    painter.setPen(frame.theme.bad);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, failure);
    roundCorners(painter, rect(), frame.theme.window);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(frame.theme.accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
    }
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
        setViewport(viewport().dragged(zoomRange(), distance));
    }
}

void FigureView::mouseReleaseEvent(QMouseEvent* event)
{
    m_grip.reset();
    unsetCursor();
    if (!m_dragged && event->button() == Qt::LeftButton)
        choose(hitAt(event->position()));
}

void FigureView::wheelEvent(QWheelEvent* event)
{
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const ZoomRange range = zoomRange();
    setViewport(viewport()
                    .zoomed(range, std::pow(zoomStep, notches.y()), event->position())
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
    } else if (key == Qt::Key_0) {
        resetZoom();
    } else if (key == Qt::Key_Space) {
        m_session.playback().togglePlay();
    } else if (key == Qt::Key_Escape) {
        m_session.light({});
        m_session.follow({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace faro::ui
