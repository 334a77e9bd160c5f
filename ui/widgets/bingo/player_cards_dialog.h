#pragma once

#include "card_sets.h"

#include <functional>
#include <optional>

class QWidget;

namespace faro::ui {

/// The game that cards are wanted for, and the set that is in play in it.
struct CardsWanted {
    int balls = 75;
    std::optional<CardSet> inPlay{};
};

/// Prints players' cards, or saves them as a PDF: the next cards of a set, or a new set. Only once
/// they are printed or saved is the set recorded, and `done` called with it and a sentence to show.
void openPlayerCardsDialog(QWidget* parent, const CardsWanted& wanted,
                           const std::function<void(const CardSet&, const QString&)>& done);

} // namespace faro::ui
