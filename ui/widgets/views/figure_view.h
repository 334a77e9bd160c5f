#pragma once

#include "common/figure_panel.h"
#include "session.h"

namespace faro::ui {

/// Keeps a figure of the session up to date, and gives it zoom, pan, pointing and clicking, by
/// mouse and by keyboard. The picture of a slow timeline is painted on a worker, and the last one
/// stays until it comes.
class FigureView : public FigurePanel {
    Q_OBJECT

public:
    FigureView(Session& session, const QString& name, FigurePointer figure = {});

    void setFigure(FigurePointer figure);

    /// About the followed card, if there is one.
    void zoomBy(double factor);
    void resetZoom();

    Viewport viewport() const;

    /// What is in view, at the screen's resolution and without any buttons. Null until it has a
    /// figure.
    QImage image() const;

    /// Whether the picture is waiting for a worker.
    bool isPreparing() const { return m_preparing.isRunning(); }

protected:
    Session& session() const { return m_session; }
    const FigurePointer& figure() const { return m_figure; }
    void setViewport(const Viewport& viewport);

    /// Brings the picture up to date, at once or when a worker has.
    void refresh();

    /// Follows the card at the position that `choose` gives, from the followed card's if there is
    /// one.
    void followAt(const std::function<Count(std::optional<Index>)>& choose);
    void followNeighbour(const Count& distance);

    /// Pans, if need be, to bring the followed card into sight.
    void revealFollowed();

    std::optional<QPointF> locateFollowed() const;
    Hit hitAt(QPointF point) const;

    virtual void planChanged() { resetZoom(); }
    virtual void playheadMoved();

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double magnification() const;
    void paintOnWorker(Picture wanted);
    void panToFollowed();
    void addProgressBar();
    ZoomRange zoomRange() const;
    void toggleMark(Index card);
    void choose(const Hit& hit);

    Session& m_session;
    FigurePointer m_figure;
    std::optional<Viewport> m_viewport; ///< Empty until the user zooms or scrolls.
    std::optional<QPointF> m_grip;
    bool m_dragged = false;
    Frame m_awaited;                ///< What the worker is painting.
    bool m_isOutdated = false;      ///< Whether something has changed since the worker began.
    bool m_revealsFollowed = false; ///< Once the worker has painted it.
    bool m_hasProgressBar = false;
    Job m_preparing;
};

} // namespace faro::ui
