#include "common/figure_panel.h"

#include "common/application_setup.h"
#include "common/notices.h"

#include <QEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QPainterPath>

namespace faro::ui {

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

FigurePanel::FigurePanel(const QString& name)
{
    setAccessibleName(name);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 70);
}

void FigurePanel::setPicture(Picture picture, QImage painted)
{
    keepPicture(std::move(picture), std::move(painted));
    update();
}

void FigurePanel::setLaterPicture(Picture picture)
{
    const Picture& old = m_picture;
    const QRegion changed =
        picture.figure->changedPart(old.frame, old.viewport, picture.frame, picture.viewport);
    for (const QRect& part : changed)
        update(QRectF(QPointF(part.topLeft()) * picture.scale, QSizeF(part.size()) * picture.scale)
                   .toAlignedRect());
    keepPicture(std::move(picture), {});
}

void FigurePanel::keepPicture(Picture picture, QImage painted)
{
    m_painted = std::move(painted);
    m_picture = std::move(picture);
    if (m_picture.figure)
        m_failure.clear();
    const QString description =
        m_picture.figure ? m_picture.figure->describe(m_picture.frame) : m_failure;
    if (description != accessibleDescription())
        setAccessibleDescription(description);
}

void FigurePanel::showFailure(const std::exception_ptr& error)
{
    m_failure = reasonOf(error);
    setPicture({});
}

bool FigurePanel::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool handled = QWidget::event(event);
    if (type == QEvent::Resize || type == QEvent::Show || type == QEvent::PaletteChange)
        Q_EMIT outdated();
    return handled;
}

void FigurePanel::paintEvent(QPaintEvent* event)
{
    const Theme theme = currentTheme();
    QPainter painter(this);
    if (event->region() != rect())
        painter.setClipRegion(event->region());
    if (!m_picture.figure || m_picture.pixels() != size())
        painter.fillRect(rect(), theme.panel);
    QString failure = m_failure;
    try {
        if (!m_painted.isNull())
            painter.drawImage(0, 0, m_painted);
        else if (m_picture.figure)
            m_picture.paint(painter);
    } catch (const std::exception&) {
        failure = reasonOf(std::current_exception());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.bad);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, failure);
    roundCorners(painter, rect(), palette().color(backgroundRole()));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)
        && !window()->isFullScreen()) {
        painter.setPen(QPen(theme.accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
    }
}

} // namespace faro::ui

#include "moc_figure_panel.cpp"
