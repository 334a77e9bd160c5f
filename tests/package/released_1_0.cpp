// A program written against release 1.0, which uses every name in its headers. It stands for the
// programs of others, so it is never edited: if it stops building or passing, mend the library.

#include <faro/bias.h>
#include <faro/bingo.h>
#include <faro/cancel.h>
#include <faro/card_list.h>
#include <faro/card_search.h>
#include <faro/cycle_count.h>
#include <faro/cycles.h>
#include <faro/deck.h>
#include <faro/doubling.h>
#include <faro/limits.h>
#include <faro/message.h>
#include <faro/move.h>
#include <faro/number_text.h>
#include <faro/number_theory.h>
#include <faro/passage.h>
#include <faro/perfect_shuffle.h>
#include <faro/permutation.h>
#include <faro/phase.h>
#include <faro/picks.h>
#include <faro/playhead.h>
#include <faro/playing_card.h>
#include <faro/riffle_distance.h>
#include <faro/routine.h>
#include <faro/stacks.h>
#include <faro/table_text.h>
#include <faro/test_table.h>
#include <faro/thinaso.h>
#include <faro/timeline.h>
#include <faro/types.h>
#include <faro/workbench.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <source_location>
#include <stdexcept>
#include <string>
#include <vector>

using namespace faro;

namespace {

using Cards = std::vector<Card>;

void expect(bool holds, std::source_location place = std::source_location::current())
{
    if (!holds)
        throw std::logic_error("Release 1.0 is broken at line " + std::to_string(place.line()));
}

bool near(double a, double b)
{
    return std::abs(a - b) < 1e-3;
}

template <class Error, class Action>
bool throws(const Action& action)
{
    try {
        action();
        return false;
    } catch (const Error&) {
        return true;
    }
}

void useLimits()
{
    using namespace limits;
    static_assert(smallestDeck <= 2 && countedDeck >= UINT64_MAX - 1 && heldDeck >= 1'000'000);
    static_assert(cardMoves >= 1'000'000'000 && tableCardMoves >= 10'000'000'000);
    static_assert(tableShuffledDeck >= 1U << 25 && numberDigits >= 2000 && tableRows >= 1'000'000);
    static_assert(listedCount >= 63 && sievedDeck >= 100'000'000 && routineMoves >= 10'000);
    static_assert(bracketDepth >= 32 && labelLength >= 200 && biasDeck >= 1000);
    expect(countedSize(Count(8)) == DeckSize{8} && heldSize(8) == Position{8} && biasSize(8) == 8);
}

void useMessages()
{
    const Message words = message("%1 of %2", "one", 2U);
    const auto& [pattern, arguments] = words;
    expect(pattern == words.pattern && arguments == words.arguments && words.text() == "one of 2");
    expect(words.fill("%2 %1") == "2 one");
    const InputError error(words, TextPlace{.line = 3, .column = 7});
    const std::invalid_argument& base = error;
    expect(error.reason().text() == "one of 2" && error.place() == TextPlace{3, 7});
    expect(atPlace({3, 7}, "one of 2").text() == base.what());
    std::stop_source stop;
    stop.request_stop();
    expect(throws<Cancelled>([&] { throwIfCancelled(stop.get_token()); }));
    expect(Cancelled().what() != nullptr);
}

void useNumbers()
{
    expect(parseCount("1e3") == 1000 && parseSize("1,020") == 1020 && parseNumber("5", 1, 9) == 5);
    expect(parseSizes("8\n52\n") == std::vector<DeckSize>{8, 52});
    expect(factorize(9) == std::vector{PrimePower{.prime = 3, .exponent = 2}});
    expect(PrimePower{3, 2}.value() == 9 && orderOfTwo(51) == 8);
    expect(cycleCount(52) == 8 && cycleCount(52, parseRoutine("in"), {}) == 52);
    expect(cycleCountByShuffling(52) == 8 && cycleCountByShuffling(8, Routine(), {}) == 3);
    expect(sizesWithCount(8) == std::vector<DeckSize>{18, 52, 86, 256});
    expect(sizesWithCount(8, Lead::bottom).front() == 16);
    expect(CountsBySize(52).counts()[25] == 8 && CountsBySize(8, {}).counts(Lead::bottom)[3] == 6);
    const Doubling rule = *doublingOf(52, Routine());
    const auto& [modulus, topNumber, halves] = rule;
    expect(modulus == rule.modulus && topNumber == rule.topNumber && halves == rule.halves);
    const Doubling::Factor factor = rule.factors().back();
    expect(factor.power.prime == 17 && factor.period == 8);
    expect(rule.next(32) == 13 && rule.period(17) == 2);
}

void useCards()
{
    constexpr PlayingCard ten{.rank = 10, .suit = Suit::hearts};
    expect(parsePlayingCard("th") == ten && toString(ten) == "10H" && rankName(1) == "A");
    expect(joker.isJoker() && Suit::clubs < Suit::diamonds && Suit::diamonds < Suit::spades);
    const Deck cards(std::vector{ten, joker});
    const Deck names(std::vector<std::string>{"Ann", "Bo"});
    expect(cards.hasPlayingCards() && cards.playingCard(0) == ten && cards.size() == 2);
    expect(Deck(2).isNumbered() && names.label(1) == "Bo" && findCard(names, "bo") == 1);
    expect(names.rearranged(Cards{1, 0}) == withCardOnTop(names, 1));
    expect(throws<InputError>([] { checkLabel(""); }));
    const auto [deck, kind, notes] = parseCardList("10H joker");
    expect(deck == cards && kind == ListKind::playingCards && notes.empty());
    const ListReading numbers = parseCardList("1..4", {});
    expect(numbers.kind == ListKind::numbers && numbers.deck == Deck(4) && numbers.notes.empty());
    expect(parseLabelList("AS KH").kind == ListKind::labels);
    expect(formatList(names) == "Ann Bo" && formatList(names, Cards{1, 0}) == "Bo Ann");
    const Stack& stack = stackNamed("aronson");
    expect(stack.name == "aronson" && stack.title.text() == "Aronson" && stacks().size() >= 6);
    const StackMatch match = *recognizeStack(stack.deck);
    expect(match.stack == &stack && !match.reversed && match.cut == 0);
    expect(match.description().text() == "Aronson");
}

void useShuffles()
{
    std::string list = "12ab";
    std::string copy = list;
    perfectShuffleCopy(list, copy.begin(), Lead::bottom);
    perfectShuffle(list);
    perfectShuffle(copy, Lead::top);
    expect(list == "1a2b" && copy == "ab12");
    const Picks middle = [](Position) { return Position{2}; };
    expect(thinasoOrder(5, middle) == Cards{2, 3, 1, 4, 0});
    expect(thinasoSearch(5, 2, 1) == Cards{2, 3, 1});
    std::string five = "12345";
    thinaso(five, middle);
    expect(five == "34251");
    expect(thinasoOrder(10, seededPicks(Seed{7})) == Cards{8, 5, 1, 6, 9, 7, 4, 3, 2, 0});
    expect(seededPicks(7, 0, 0)(1000) == seededPicks(7)(1000));

    const Permutation turn(Cards{1, 2, 0});
    expect(turn.size() == 3 && turn[0] == 1 && turn.sources().back() == 0);
    expect(turn.then(turn.inverse()) == Permutation::identity(3) && turn.power(4) == turn);
    const Cycles cycles(turn);
    const Cycles::Shift once = cycles.shift(1);
    expect(cycles.size() == 1 && cycles[0].size() == 3 && cycles.cycleOf(2) == 0);
    expect(cycles.groups().front() == Cycles::Group{.length = 3, .cycles = 1});
    expect(cycles.order() == 3 && cycles.advance(1, once) == 0 && cycles.advanceAll(once)[0] == 2);
}

void useMoves()
{
    const Move out("out");
    const Move cut("cut", 3);
    const std::optional<std::int64_t>& number = cut.number();
    expect(Move::all().front() == out && cut.name() == "cut" && number == 3 && !out.numberTitle());
    expect(out.title().text() == "Out-shuffle" && !out.summary().text().empty());
    expect(!cut.caption().text().empty() && toString(cut) == "cut 3");
    expect(out.choreography() == Choreography::weave && cut.choreography() == Choreography::packet);
    expect(Move("anti-in").choreography() == Choreography::unweave);
    expect(Move("milk").choreography() == Choreography::oneByOne);
    expect(out.picking() == Picking::none && Move("thinaso").picking() == Picking::nearest);
    expect(Move("redraw").picking() == Picking::again && out.isPerfect() && !out.isRandom());
    expect(throws<InputError>([&] { cut.check(2); }));
    expect(out.cut(8) == 4 && cut.checkPosition(8) == 2U && out.modulus(8) == 7U);
    Cards after(4);
    out.apply(Cards{0, 1, 2, 3}, after);
    expect(Permutation(after) == out.permutation(4) && out.permutation(4, {})[1] == 2);

    const Routine routine(std::vector{out, cut});
    const std::string& text = routine.text();
    expect(routine == parseRoutineFor(8, "O; cut 3") && text == toString(routine));
    expect(Routine().then(parseRoutine("cut 3")) == routine && routine.moves().size() == 2);
    expect(!routine.isRandom() && !routine.modulus(8) && routine.unevenHalves(7)->first == 4);
    expect(throws<InputError>([&] { routine.check(8, 10, 100); }));
    routine.checkCountable(8);
    expect(routine.permutation(8, {})[0] == 5);
    expect(setUpFor(Deck(4), Routine(), {}).label(1) == "3" && placeCard(52, 0, 9) == "IOOI");
    expect(dealHands(8, 2, 2).back() == Cards{1, 3});
}

void useTimeline()
{
    const Timeline timeline(Deck(8), Routine(), 5, limits::cardMoves, {});
    expect(timeline.deck() == Deck(8) && timeline.routine() == Routine() && timeline.seed() == 5);
    expect(timeline.size() == 8 && timeline.cycles()->order() == timeline.lastStep());
    expect(timeline.isRestoredAt(3) && timeline.checkCardAfter(0) == 3U);
    const Order order = timeline.orderAt(1);
    expect(order[1] == 4 && order.positionOf(4) == 1 && order.cards() == *timeline.cardsAt(1));
    const std::shared_ptr<const Passage> passage = timeline.passageAfter(0);
    expect(passage->move() == timeline.moveAfter(0) && passage->size() == 8 && passage->cut() == 4);
    expect(passage->source(1) == 4 && passage->destination(4) == 1 && !passage->inTopPacket(4));
    expect(passage->sourceAtTurn(1) == 4 && passage->turnOf(4) == 1);
    const Passage search(Move("thinaso"), 5, [](Position) { return Position{2}; });
    expect(search.slotsTried(1) == Cards{2, 3} && search.wastedPicks(4) == 0);

    using enum Phase::Kind;
    const std::vector<Phase> phases = phasesOf(Move("out"));
    const auto& [kind, begin, end] = phases[1];
    expect(kind == spread && phases[0].kind == cut && phases[2].kind == weave);
    expect(phases[1].progress(phases[1].begin) == 0 && phaseAt(phases, phases[1].end) == 1);
    expect(begin < end && phases[2].goesByCard() && phasesOf(Move("in"), true)[0].kind == findCut);
    expect(findCut < unweave && unweave < gather && slide < lift && deal < square);
    expect(secondsFor(Move("out"), 8) < secondsFor(Move("out"), 8, true));
    expect(Playhead{.step = 1, .fraction = 0.5} < Playhead{2} && Playhead{} == Playhead{0, 0});
    expect(StepSpan{.first = 2, .steps = 3}.last() == 5 && StepSpan{} == StepSpan{0, 0});
}

void useTables()
{
    const std::vector<TableRow> rows = parseTable("8,3\n26,4\n14\n", {});
    expect(rows.front() == TableRow{.size = 8, .expected = 3} && builtInTable().size() == 7);
    const std::vector<TableResult> results = runTable(rows, Routine(), {}, [](double) {});
    expect(results[0].row.size == 8 && results[0].byShuffling == 3U && results[0].byFormula == 3);
    expect(results[0].verdict() == Verdict::pass && results[1].verdict() == Verdict::fail);
    expect(results[2].verdict() == Verdict::none);
    const TableSummary summary = summarize(results);
    expect(summary.passed == 1 && summary.failed == 1 && summary.notShuffled == 0);
    const SizeRange range{.first = 2, .last = 8, .step = 2};
    expect(range.length() == 4 && tableOfRange(range).back().size == 8);
    checkTableLength(range.length());
}

void useChance()
{
    const Routine naive = parseRoutine("naive");
    const Bias bias = *exactBias(3, naive, {});
    expect(bias.size == 3 && bias.positions.size() == 9 && !bias.trials && bias.orders.size() == 6);
    expect(near(bias.chance(1, 0), 10.0 / 27) && near(bias.provenRatio(1, 0), 10.0 / 9));
    expect(bias.distance > 0 && !biasFinding(bias, Deck(3), naive).text().empty());
    BiasSampler sampler(3, naive, 1);
    sampler.runUntil(10, {});
    expect(sampler.result().trials == 10U && rifflesIn(parseRoutine("riffle*7")) == 7U);
    const RiffleDistance riffles(52, {});
    expect(near(riffles.after(7, {}), 0.334) && near(riffles.curve(7, {})[6], 0.334));

    BingoGame game(75, BingoDraw::thinaso, 7);
    game.call();
    expect(game.balls() == 75 && game.draw() != BingoDraw::fair && game.seed() == 7);
    expect(game.isCalled(game.calls().front()) && !game.isOver() && game.letterOf(75) == "O");
    expect(game.uncalled(game.calls()).empty() && BingoGame().parseClaim("B7") == std::vector{7});
}

} // namespace

int main()
try {
    for (const auto use : {useLimits, useMessages, useNumbers, useCards, useShuffles, useMoves,
                           useTimeline, useTables, useChance})
        use();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
