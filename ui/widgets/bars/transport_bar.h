#pragma once

#include "session.h"

#include <QWidget>

class QPushButton;
class QSlider;

namespace faro::ui {

class ChoiceBox;

/// The playback controls: the step buttons, the scrubber, Step by and Speed.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Session& session);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPlayhead();
    void showStepBy();

    Session& m_session;
    QList<QPushButton*> m_wordedButtons;
    QPushButton* m_last = nullptr;
    QSlider* m_scrubber;
    ChoiceBox* m_stepBy;
    ChoiceBox* m_speed;
};

} // namespace faro::ui
