#include "work.h"

#include <faro/stacks.h>

#include <algorithm>
#include <vector>

namespace faro::ui {

const Deck& plainPlayingCards()
{
    static const Deck deck = [] {
        std::vector<PlayingCard> cards;
        for (const Suit suit : {Suit::spades, Suit::hearts, Suit::clubs, Suit::diamonds}) {
            for (int rank = 1; rank <= 13; ++rank)
                cards.push_back({rank, suit});
        }
        return Deck(cards);
    }();
    return deck;
}

bool holdsWork(const Plan& plan, std::span<const NamedDeck> myDecks)
{
    const Deck& deck = plan.wholeList ? *plan.wholeList : plan.deck;
    const bool isOwnList = !deck.isNumbered() && deck != plainPlayingCards()
                           && std::ranges::count(stacks(), deck, &Stack::deck) == 0
                           && std::ranges::count(myDecks, deck, &NamedDeck::deck) == 0;
    const Routine& routine = plan.routine();
    const bool isOwnRoutine = routine.text() != routine.moves().front().name();
    return isOwnList || isOwnRoutine || !plan.marks.empty();
}

bool holdsWorkBeyond(const Plan& plan, const Plan& given, std::span<const NamedDeck> myDecks)
{
    Plan own = plan;
    if (plan.wholeList.value_or(plan.deck) == given.wholeList.value_or(given.deck))
        own = {.steps = plan.steps, .marks = plan.marks};
    if (plan.routine().text() == given.routine().text())
        own.steps.reset();
    if (plan.marks == given.marks)
        own.marks.clear();
    return holdsWork(own, myDecks);
}

} // namespace faro::ui
