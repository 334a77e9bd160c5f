#pragma once

#include "frame.h"

#include <QString>

#include <optional>

namespace faro::ui {

/// What a worksheet asks about a deck and a routine.
struct Exercise {
    QString question;
    QString instructions;
    QString answerLine{}; ///< A sentence with "%1" for the count. It is empty if none is asked for.
    /// The moves that lead to the answer. It is empty if there is no end within reach.
    std::optional<int> moves{};
};

/// The frame must have a timeline.
Exercise exerciseFor(const Frame& frame);

} // namespace faro::ui
