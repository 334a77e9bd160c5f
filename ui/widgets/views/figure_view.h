#pragma once

#include "figure.h"
#include "session.h"

#include <QWidget>

namespace faro::ui {

/// Shows a figure of the session on a panel, and gives it zoom, pan, pointing and clicking, by
/// mouse and by keyboard.
class FigureView : public QWidget {
    Q_OBJECT

public:
    FigureView(Session& session, const QString& name, std::shared_ptr<const Figure> figure = {});

    void setFigure(std::shared_ptr<const Figure> figure);

    /// About the followed card, if there is one.
    void zoomBy(double factor);
    void resetZoom();

    Viewport viewport() const;

    /// What is in view, at the screen's resolution and without any buttons. Null until it has a
    /// figure.
    QImage picture() const;

protected:
    Session& session() const { return m_session; }
    void setViewport(const Viewport& viewport);

    /// Puts the reason in place of the figure, until there is a new one.
    void showFailure(const std::exception_ptr& error);

    /// Repaints, and tells screen readers.
    void refresh();

    /// Follows the card that lies `distance` places on from the followed one.
    void followNeighbour(qint64 distance);

    /// Pans, if need be, to bring it into sight.
    void revealFollowed();

    virtual void planChanged() { resetZoom(); }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    ZoomRange zoomRange() const;
    Hit hitAt(QPointF point) const;
    void choose(const Hit& hit);

    Session& m_session;
    std::shared_ptr<const Figure> m_figure;
    QString m_failure;
    std::optional<Viewport> m_viewport; ///< Empty until the user zooms or scrolls.
    std::optional<QPointF> m_grip;
    bool m_dragged = false;
};

} // namespace faro::ui
