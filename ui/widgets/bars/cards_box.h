#pragma once

#include "common/choice_box.h"

#include <faro/deck.h>

namespace faro::ui {

/// Numbers, the named stacks, and the user's own list.
class CardsBox : public ChoiceBox {
    Q_OBJECT

public:
    CardsBox();

    /// Binary numbers are offered only where the size is a power of two.
    void showDeck(const Deck& deck, bool binary);

Q_SIGNALS:
    void numbersChosen(bool binary);
    void stackChosen(const faro::Deck& deck);
    void listWanted();
};

} // namespace faro::ui
