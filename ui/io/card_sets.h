#pragma once

#include "state_folder.h"

#include <faro/types.h>

#include <QJsonObject>

#include <cstdint>
#include <vector>

// The sets of bingo cards that have been printed or saved. All copies of Faro share the record, so
// it is read again each time.
namespace faro::ui {

struct CardSet {
    int balls = 75;
    Seed seed = 0; ///< Users call it the number of the set.
    /// The highest card that Faro has made of it. It is 0 for a set that is known only by its
    /// number.
    std::uint32_t count = 0;
};

/// Those with that many balls, the latest first.
std::vector<CardSet> madeCardSets(int balls, std::vector<LostWork>& problems);

/// Adds a set to the record, or raises its count there. Throws FileError.
void recordCardSet(const CardSet& set, std::vector<LostWork>& problems);

/// A number of six digits, which is short enough to print on a card and to type again.
Seed newCardSetNumber();

QJsonObject cardSetToJson(const CardSet& set);

/// The "sets" of a file. Throws InputError.
std::vector<CardSet> cardSetsIn(const QJsonObject& file);

} // namespace faro::ui
