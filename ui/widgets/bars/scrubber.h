#pragma once

#include "playback.h"

#include <QSlider>

namespace faro::ui {

/// The timeline: a tick for each move, and a handle that goes with the cards. It can be dragged
/// through a move, unless a move has too few pixels. To an assistive tool it is a slider of moves.
class Scrubber : public QSlider {
    Q_OBJECT

public:
    explicit Scrubber(Playback& playback);

    QSize sizeHint() const override { return {240, 36}; }
    QSize minimumSizeHint() const override { return {80, 36}; }

    /// Returns the x at which the handle stands after so many moves from the start of the track.
    double xOf(double moves) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    /// It does nothing, as showPlayhead knows better than QSlider what needs to be repainted.
    void sliderChange(SliderChange change) override;

private:
    /// What the scrubber last showed.
    struct Track {
        Count first;
        int steps = 0;
        int moves = 0;
        double handle = 0;
    };

    void showPlayhead();
    void dragTo(double x);
    /// Moves by so many small steps, which are whole moves if a move cannot be dragged through.
    void nudge(double steps);
    void paintTicks(QPainter& painter, const QRect& area);
    double handleX() const;

    /// Returns the moves on the track. If the end is secret, there is one more than can be reached.
    int moves() const;
    bool isContinuous() const;
    double pixelsAMove() const;

    Playback& m_playback;
    Track m_track;
    double m_unusedWheel = 0; ///< What a touchpad has scrolled that does not yet make a step.
};

} // namespace faro::ui
