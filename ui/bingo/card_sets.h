#pragma once

#include "state_folder.h"

#include <faro/types.h>

#include <QJsonObject>

#include <cstdint>
#include <vector>

// The record of the sets of bingo cards that have been printed or saved. All running copies of Faro
// share the record, so each function reads it afresh.
namespace faro::ui {

struct CardSet {
    int balls = 75;
    Seed seed = 0; ///< The user sees this as the number of the set.
    /// The highest card number that Faro has made from this set. It is 0 for a set that is known
    /// only by its number.
    std::uint32_t count = 0;
};

/// Sets the record aside if it cannot be read. This is for the start of the program.
void checkCardSets(std::vector<LostWork>& problems);

/// Returns the recorded sets for this number of balls, the latest first. There are none while the
/// record cannot be read.
std::vector<CardSet> madeCardSets(int balls);

/// Adds a set to the record, or raises its count if it is already there. Throws FileError, or
/// InputError if the record cannot be read, and then leaves the record as it is.
void recordCardSet(const CardSet& set);

/// Returns a new set number of six digits, which is short enough to print on a card and to type in
/// again.
Seed newCardSetNumber();

QJsonObject cardSetToJson(const CardSet& set);

/// Parses the "sets" field of a file. Throws InputError if it is invalid.
std::vector<CardSet> cardSetsIn(const QJsonObject& file);

} // namespace faro::ui
