#pragma once

#include "common/figure_panel.h"
#include "session.h"

namespace faro::ui {

/// Returns how much Present magnifies what it shows, on a screen of this size. Two panes get less
/// than one, since they must share the height.
double presentingScale(QSize screen, PanesShown panes = PanesShown::stage);

/// Shows a figure of the session and keeps it up to date. It handles zooming, panning, tooltips and
/// selection, by mouse and by keyboard. For a slow timeline the picture is painted on a worker
/// thread, and the previous picture stays until the new one is ready.
class FigureView : public FigurePanel {
    Q_OBJECT

public:
    FigureView(Session& session, const QString& name, FigurePointer figure = {});

    void setFigure(FigurePointer figure);

    /// Zooms about the followed card if it is in view, and otherwise about the centre.
    void zoomBy(double factor);
    void resetZoom();
    /// Takes the zoom and the pan of a view that has the same columns.
    void zoomLike(const Viewport& other);

    Viewport viewport() const;

    /// Returns an image of what is in view, at the screen's resolution and without any buttons. The
    /// image is null until the view has a figure.
    QImage image() const;

    /// Returns true while a worker thread is painting the picture.
    bool isPreparing() const { return m_preparing.isRunning(); }

Q_SIGNALS:
    void zoomed(const faro::ui::Viewport& viewport);

protected:
    Session& session() const { return m_session; }
    const FigurePointer& figure() const { return m_figure; }
    void setViewport(const Viewport& viewport);
    void setScroll(int rows);

    /// Brings the picture up to date, either at once or when a worker thread has painted it.
    /// If only the playhead or the scroll has moved, a figure may repaint less than all of itself.
    void refresh(bool hasOnlyMoved = false);

    /// Follows the card at the position that `choose` returns. `choose` is given the position of
    /// the card that is followed now, if there is one.
    void followAt(const std::function<Count(std::optional<Index>)>& choose);
    void followNeighbour(const Count& distance);

    /// Pans, if need be, to bring the followed card into sight.
    void revealFollowed();

    std::optional<QPointF> locateFollowed() const;
    Hit hitAt(QPointF point) const;

    virtual void timelineChanged() { resetZoom(); }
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
    std::optional<Index> m_followed;    ///< The followed card, when the view last looked.
    std::optional<QPointF> m_grip;
    bool m_dragged = false;
    Frame m_awaited;           ///< The frame that the worker is painting.
    bool m_isOutdated = false; ///< True if something has changed since the worker began.
    /// True if the view should pan to the followed card when the worker has finished.
    bool m_revealsFollowed = false;
    bool m_hasProgressBar = false;
    Job m_preparing;
};

} // namespace faro::ui
