#pragma once

#include <faro/routine.h>

#include <QString>

#include <span>

// Functions that name and count moves as a person would.
namespace faro::ui {

/// What a person counts: shuffles, or moves where they are not all shuffles, or the rounds of a
/// routine that repeats.
enum class Unit { shuffles, moves, rounds };

Unit unitOf(std::span<const Move> moves);
/// Returns what the routine's cycle count is a number of.
Unit unitOfRepeats(const Routine& routine);

/// Returns text such as "8 shuffles". If `number` is given, such as "3 of 8", it stands for the
/// count's digits.
QString countText(Unit unit, const Count& count, const QString& number = {});

/// Returns text such as "after 3rd shuffle", for a routine of one move.
QString afterText(const Routine& routine, const Count& step);

/// Returns the words that follow a cycle count, such as "shuffles restore the deck".
QString restoringWords(Unit unit, const Count& count);

/// Returns a name such as "Cut 9" or "Deal 5 cards each to 4 players".
QString moveName(const Move& move);

/// Returns the name of a routine step, such as "Out-shuffle × 4" or "Cut 9". A group of different
/// moves is shown as it was typed.
QString stepName(const Step& step);

/// Returns a move in the notation, such as "cut 9". `move` is its index in the round, from 0. If
/// the routine has several steps and the move's routine step has several moves, the name also gives
/// its place among them, as in "out (2 of 4)".
QString moveInStep(const Routine& routine, std::size_t move);

/// Returns text such as "2. cut 9", for a move of the round, counted from 0.
QString numberedMove(const Routine& routine, std::size_t move);

/// Returns the name of a row of History: "after 3rd shuffle", or briefly "3rd". In a routine of
/// several moves, returns "round 2: 1. out" and then "2. cut 9".
QString rowName(const Routine& routine, const Count& step, bool brief);

/// Returns a sentence or two that explain how the move rearranges the cards.
QString moveCaption(const Move& move);

} // namespace faro::ui
