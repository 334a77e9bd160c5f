#pragma once

#include "plan.h"

#include <faro/recognition.h>

#include <span>

namespace faro::ui {

/// Returns 52 playing cards, in four suits from the ace to the king.
const Deck& plainPlayingCards();

/// Returns whether the plan holds anything that someone typed or built, and that two clicks would
/// not make again: marks, a routine with a number, a comment or a second move, or a list that is
/// neither a known stack nor one of `myDecks`. Whatever replaces such a plan must ask first, or be
/// an edit that can be undone.
bool holdsWork(const Plan& plan, std::span<const NamedDeck> myDecks = {});

/// Returns whether the plan holds work that `given` does not, which is a plan that can be had again
/// from a file, an example or a lesson.
bool holdsWorkBeyond(const Plan& plan, const Plan& given, std::span<const NamedDeck> myDecks);

} // namespace faro::ui
