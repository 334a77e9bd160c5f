#pragma once

#include "common/choice_box.h"

#include <faro/deck.h>
#include <faro/recognition.h>

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace faro::ui {

/// The combo box that chooses the cards: numbers, a well-known stack, or a deck from My decks.
class CardsBox : public ChoiceBox {
    Q_OBJECT

public:
    CardsBox();

    /// Refills the box and selects the item for `deck`. Binary numbers are offered only if the size
    /// is a power of two. `whole` is the full list, if any, from which the deck was taken.
    void showDeck(const Deck& deck, bool binary, std::span<const NamedDeck> own,
                  const std::optional<Deck>& whole);

Q_SIGNALS:
    void numbersChosen(bool binary);
    void playingCardsChosen();
    void stackChosen(const faro::Deck& deck);
    void newDeckWanted();
    void editingWanted();

private:
    std::vector<std::function<void()>> m_actions; ///< The action for each item.
};

} // namespace faro::ui
