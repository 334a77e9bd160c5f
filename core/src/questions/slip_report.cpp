#include <faro/move_kind.h>
#include <faro/slip_report.h>

#include <algorithm>
#include <array>

namespace faro {
namespace {

Message movesText(const Routine& routine, std::size_t moves)
{
    if (std::ranges::all_of(routine.moves(), &Move::isPerfect))
        return message("%1 shuffle(s)", moves);
    return message("%1 move(s)", moves);
}

Message progressText(const Diagnosis& diagnosis, std::size_t made, std::size_t left)
{
    const Message moves = movesText(diagnosis.routine, made);
    const Message more = left == 1 ? message("one more") : message("%1 more", left);
    if (isWholeOrder(diagnosis.saw, diagnosis.deck))
        return left == 0 ? message("No slip: this is the order after %1.", moves)
                         : message("This is the order after %1. Make %2.", moves, more);
    return left == 0 ? message("The cards that you saw are right after %1.", moves)
                     : message("The cards that you saw fit the order after %1. If that is where "
                               "you are, make %2.",
                               moves, more);
}

/// Returns the most moves, from 1 to `meant` − 1, that give the order `held`, or else 0.
std::size_t earlierMoves(const Diagnosis& diagnosis, const Deck& held, std::size_t meant)
{
    std::size_t found = 0;
    Deck order = diagnosis.deck;
    for (std::size_t made = 1; made < meant; ++made) {
        const Move& move = diagnosis.routine.moves()[(made - 1) % diagnosis.routine.length()];
        order = order.rearranged(move.permutation(heldSize(order.size())).sources());
        if (order == held)
            found = made;
    }
    return found;
}

Message differenceText(const Target& saw, const Deck& meant, const CardsText& cardsText)
{
    const Deck seen = orderWith(saw, meant);
    const std::vector<Position> misplaced = misplacedAmong(saw, meant);
    const std::string cards = cardsText(seen, misplaced);
    if (isWholeOrder(saw, meant))
        return message("Out of place: %1.", cards);
    return misplaced.size() == 1
               ? message("%1 is where %2 should be.", cards, cardsText(meant, misplaced))
               : message("Out of place, among the cards that you saw: %1.", cards);
}

Message repairText(const Routine& repair)
{
    std::optional<Message> steps;
    for (const Move& move : repair.moves()) {
        const auto number = [&move](std::size_t index) {
            return std::to_string(move.numbers().at(index).value_or(0));
        };
        const Message step = kindOf(move) == MoveKind::swap
                                 ? message("swap the cards at %1 and %2", number(0), number(1))
                                 : message("move the card at %1 to %2", number(0), number(2));
        steps = steps ? message("%1, then %2", *steps, step) : step;
    }
    return message("To mend the order, %1.", steps.value());
}

/// Names a card that was not seen, and that the supposed slip would have displaced.
std::optional<Message> checkText(const Target& saw, const Deck& held, const Deck& meant,
                                 const CardsText& cardsText)
{
    for (Position position = 0; position < held.size(); ++position) {
        const bool isSeen = position < saw.size() && !saw[position].empty();
        if (!isSeen && held.label(position) != meant.label(position))
            return message("To check, look at card %1 from the top, which would be %2.",
                           position + 1, cardsText(held, std::array{position}));
    }
    return {};
}

} // namespace

const Message& sentenceFor(const Diagnosis& diagnosis, const Slip& slip)
{
    return diagnosis.explanations.size() == 1 && isWholeOrder(diagnosis.saw, diagnosis.deck)
               ? slip.fact
               : slip.guess;
}

Message describe(const Diagnosis& diagnosis, const Explanation& explanation)
{
    const Message moves = movesText(diagnosis.routine, explanation.movesMeant);
    if (explanation.slips.empty())
        return message("No slip, if you made %1.", moves);
    Message slips = sentenceFor(diagnosis, explanation.slips.front());
    for (const Slip& slip : std::span(explanation.slips).subspan(1))
        slips = message("%1 %2", slips, sentenceFor(diagnosis, slip));
    return explanation.movesMeant == diagnosis.likelyMoves
               ? slips
               : message("If you made %1: %2", moves, slips);
}

SlipReport reportOn(const Diagnosis& diagnosis, const Explanation* supposed,
                    const CardsText& cardsText)
{
    const Deck& deck = diagnosis.deck;
    const Target& saw = diagnosis.saw;
    const bool isWhole = isWholeOrder(saw, deck);
    SlipReport report{.movesMeant = supposed ? supposed->movesMeant : diagnosis.likelyMoves,
                      .isRight = supposed != nullptr && supposed->slips.empty()};
    if (supposed || isWhole)
        report.held = supposed ? orderAfter(deck, supposed->routine) : orderWith(saw, deck);

    std::vector<Message>& said = report.sentences;
    std::optional<Message> advice;
    if (report.isRight) {
        said.push_back(progressText(diagnosis, report.movesMeant, supposed->movesLeft));
    } else if (report.movesMeant > 0) {
        const Deck meant =
            orderAfter(deck, firstMovesOf(diagnosis.routine, toCount(report.movesMeant)));
        said.push_back(differenceText(saw, meant, cardsText));
        if (!isWhole)
            advice = supposed ? checkText(saw, *report.held, meant, cardsText) : std::nullopt;
        else if (const auto made = earlierMoves(diagnosis, *report.held, report.movesMeant))
            advice = progressText(diagnosis, made, report.movesMeant - made);
        else if (const auto repair = repairByHand(*report.held, meant))
            advice = repairText(*repair);
    }
    if (!supposed && report.movesMeant > 0)
        said.push_back(message("Faro found no explanation with one or two slips, and compared "
                               "your cards with the order after %1.",
                               movesText(diagnosis.routine, report.movesMeant)));
    else if (!supposed)
        said.push_back(message("Faro found no explanation with one or two slips."));
    if (diagnosis.hasMore)
        said.push_back(message("More explanations fit than are listed."));
    if (diagnosis.telling)
        said.push_back(message("To narrow the explanations down, look at card %1 from the top.",
                               *diagnosis.telling + 1));
    else if (advice)
        said.push_back(*advice);
    return report;
}

} // namespace faro
