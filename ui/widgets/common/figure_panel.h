#pragma once

#include "picture.h"

#include <QWidget>

namespace faro::ui {

/// Paints over the corners of a panel at the origin. Filling a large rounded shape is slow, so a
/// panel fills a rectangle and then calls this.
void roundCorners(QPainter& painter, const QRectF& box, const QColor& outside);

/// Shows a picture on a panel with round corners, and tells screen readers what is in it.
class FigurePanel : public QWidget {
    Q_OBJECT

public:
    explicit FigurePanel(const QString& name);

    /// Returns the picture on the panel. Its figure is null until a picture has been set.
    const Picture& picture() const { return m_picture; }

    /// Shows `picture`. If `painted` is given, it is an image of the picture, and the panel shows
    /// it instead of painting the picture again.
    void setPicture(Picture picture, QImage painted = {});

    /// Shows the same figure and scene at another moment, and repaints only what differs.
    void setLaterPicture(Picture picture);
    const QImage& painted() const { return m_painted; }

    /// Shows the error's message in place of the picture, until a new picture is set.
    void showFailure(const std::exception_ptr& error);

Q_SIGNALS:
    /// Emitted when the panel's size or colours have changed, or when it becomes visible.
    void outdated();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void keepPicture(Picture picture, QImage painted);

    Picture m_picture;
    QImage m_painted;
    QString m_failure;
};

} // namespace faro::ui
