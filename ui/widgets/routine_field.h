#pragma once

#include "choice_box.h"

#include <faro/routine.h>

namespace faro::ui {

/// A list of the moves by their plain names, which also takes a typed routine.
class RoutineField : public ChoiceBox {
    Q_OBJECT

public:
    RoutineField();

    void showRoutine(const Routine& routine);

    /// Throws InputError, with the cursor put at the fault.
    Routine read();

Q_SIGNALS:
    void entered();
};

/// "Out-shuffle: top card stays on top".
QString plainName(const Move& move);

} // namespace faro::ui
