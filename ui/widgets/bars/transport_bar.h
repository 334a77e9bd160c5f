#pragma once

#include "session.h"

#include <QWidget>

class QPushButton;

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
    QPushButton* m_first = nullptr;
    QPushButton* m_previous = nullptr;
    QPushButton* m_next = nullptr;
    QPushButton* m_last = nullptr;
    ChoiceBox* m_stepBy;
    ChoiceBox* m_speed;
};

} // namespace faro::ui
