#include "work.h"

#include <faro/stacks.h>

#include <algorithm>

namespace faro::ui {

bool holdsWork(const Plan& plan, std::span<const NamedDeck> myDecks)
{
    const Deck& deck = plan.wholeList ? *plan.wholeList : plan.deck;
    const bool isOwnList = !deck.isNumbered()
                           && std::ranges::count(stacks(), deck, &Stack::deck) == 0
                           && std::ranges::count(myDecks, deck, &NamedDeck::deck) == 0;
    const Routine& routine = plan.routine();
    const bool isOwnRoutine = routine.text() != routine.moves().front().name();
    return isOwnList || isOwnRoutine || !plan.marks.empty();
}

} // namespace faro::ui
