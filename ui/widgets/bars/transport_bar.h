#pragma once

#include "session.h"

#include <QWidget>

class QLineEdit;
class QPushButton;
class QSlider;

namespace faro::ui {

class ChoiceBox;

template <class Value>
struct Choice {
    QString name;
    Value value;
};

std::vector<Choice<StepBy>> stepByChoices();
std::vector<Choice<std::optional<double>>> speedChoices();

/// The playback controls: the step buttons, the scrubber, Go To, Step by and Speed.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Session& session);

    void focusGoTo();

Q_SIGNALS:
    /// Emitted when Enter is pressed in the Go To field, so that the stage can take the keyboard
    /// focus.
    void finished();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void goToTyped();
    void showPlayhead();
    void showOptions();

    Session& m_session;
    QPushButton* m_first = nullptr;
    QPushButton* m_last = nullptr;
    QSlider* m_scrubber;
    QLineEdit* m_goTo;
    ChoiceBox* m_stepBy;
    ChoiceBox* m_speed;
};

} // namespace faro::ui
