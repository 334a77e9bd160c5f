#pragma once

#include "card_sets.h"

#include <functional>
#include <optional>

class QWidget;

namespace faro::ui {

/// The kind of game that cards are wanted for, and the set of cards already in play, if any.
struct CardsWanted {
    int balls = 75;
    std::optional<CardSet> inPlay{};
};

/// Opens a dialog that prints players' cards or saves them as a PDF. They are either the next cards
/// of an existing set, or a new set. The set is recorded only after the cards have been printed or
/// saved. `done` is then called with the set and a sentence to show to the user.
void openPlayerCardsDialog(QWidget* parent, const CardsWanted& wanted,
                           const std::function<void(const CardSet&, const QString&)>& done);

} // namespace faro::ui
