#pragma once

#include "common/choice_box.h"

#include <faro/routine.h>

namespace faro::ui {

/// A list of the moves by their plain names, which also takes a typed routine. While it has the
/// focus it holds notation alone; otherwise a single move is shown by its plain name.
class RoutineField : public ChoiceBox {
    Q_OBJECT

public:
    RoutineField();

    void showRoutine(const Routine& routine);

    /// What has been typed, or else the routine that it shows. Throws InputError, with the fault
    /// selected.
    Routine read(DeckSize size);

Q_SIGNALS:
    void entered();
    void moveChosen(const faro::Move& move);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void showText();
    void selectWordAt(const TextPlace& place);

    Routine m_routine;
    QString m_shown; ///< The text that stands for it.
};

} // namespace faro::ui
