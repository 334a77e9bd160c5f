#pragma once

#include "common/choice_box.h"

#include <faro/deck.h>

namespace faro::ui {

/// Numbers, the named stacks, and the user's own list.
class CardsBox : public ChoiceBox {
    Q_OBJECT

public:
    CardsBox();

    void showDeck(const Deck& deck);

Q_SIGNALS:
    void numbersChosen();
    void stackChosen(const faro::Deck& deck);
    void listWanted();
};

} // namespace faro::ui
