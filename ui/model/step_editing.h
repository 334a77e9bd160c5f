#pragma once

#include "session.h"

namespace faro::ui {

// Edits of the routine's steps that also move the playhead to their result. Each can be undone.
// Each throws InputError, changing nothing, if the routine would not suit the deck.

/// Adds steps after the chosen one, or after the last if none is chosen, and plays them.
void addSteps(Session& session, const Routine& more, const QString& what);

/// Adds steps that start from the deck as it is after `step` moves, and plays them.
void addStepsAt(Session& session, const Count& step, const Routine& more, const QString& what);

/// An index counts the routine's steps from 0.
void changeStep(Session& session, std::size_t index, const Routine& body, std::size_t repeats,
                const QString& comment);
void moveStep(Session& session, std::size_t index, std::size_t to);
void removeStep(Session& session, std::size_t index);

/// The step that is being made or was just made. Empty at the start, and where there are none.
std::optional<std::size_t> chosenStep(const Session& session);

} // namespace faro::ui
