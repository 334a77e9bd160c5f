#pragma once

#include "common/choice_box.h"

#include <faro/deck.h>
#include <faro/recognition.h>

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace faro::ui {

/// Numbers, the well-known stacks, and My decks.
class CardsBox : public ChoiceBox {
    Q_OBJECT

public:
    CardsBox();

    /// Binary numbers are offered only where the size is a power of two. `whole` is the list, if
    /// any, that the deck is a part of.
    void showDeck(const Deck& deck, bool binary, std::span<const NamedDeck> own,
                  const std::optional<Deck>& whole);

Q_SIGNALS:
    void numbersChosen(bool binary);
    void stackChosen(const faro::Deck& deck);
    void newDeckWanted();
    void editingWanted();

private:
    std::vector<std::function<void()>> m_actions; ///< One for each item.
};

} // namespace faro::ui
