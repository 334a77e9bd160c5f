#pragma once

#include "common/choice_box.h"

#include <faro/routine.h>

namespace faro::ui {

/// A list of the moves by their plain names, which also takes a typed routine.
class RoutineField : public ChoiceBox {
    Q_OBJECT

public:
    RoutineField();

    void showRoutine(const Routine& routine);

    /// Throws InputError, with the fault selected.
    Routine read(DeckSize size);

Q_SIGNALS:
    void entered();

private:
    void selectWordAt(const TextPlace& place);
};

} // namespace faro::ui
