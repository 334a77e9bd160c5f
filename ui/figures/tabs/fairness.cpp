#include "tabs/fairness.h"

#include <faro/riffle_distance.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

namespace faro::ui {

namespace {

StepSpan spanToMeasure(const Frame& frame)
{
    constexpr DeckSize mostCells = 2'000'000;
    const Count moves = movesMeasured(frame);
    if (!frame.onScreen())
        return {moves, 0};
    const auto count = static_cast<int>(
        std::clamp<DeckSize>(mostCells / frame.deck().size() / frame.deck().size(), 1, 21));
    return {moves / count * count, count - 1};
}

bool passes(const Bias& bias, double ratio)
{
    for (Position cell = 0; cell < bias.size * bias.size; ++cell) {
        if (bias.provenRatio(cell / bias.size, cell % bias.size) > ratio)
            return true;
    }
    return false;
}

/// So that a finding names a card as the stage does: A♠, and not AS.
Deck asShown(const Deck& deck, const Numbering& numbering)
{
    if (!deck.hasPlayingCards())
        return numbering.labelled(deck);
    std::vector<std::string> labels;
    labels.reserve(deck.size());
    for (Index card = 0; card < deck.size(); ++card)
        labels.push_back(numbering.cardText(deck, card).toStdString());
    return Deck(std::move(labels));
}

} // namespace

const Measurement* Fairness::at(const Frame& frame) const
{
    const Count index = movesMeasured(frame) - moves.first;
    return index >= 0 && index <= moves.steps ? &measurements[toWord(index)] : nullptr;
}

Count movesMeasured(const Frame& frame)
{
    const bool startsInOrder = frame.onScreen() && rifflesIn(frame.routine());
    return frame.moment().reportedStep > 0 || startsInOrder ? frame.moment().reportedStep
                                                            : Count(frame.routine().length());
}

Fairness measureFairness(const Frame& frame, double effort, const std::stop_token& stop,
                         const std::function<void(double)>& progress)
{
    constexpr double cardMovesForEach = 4e7;
    constexpr double mostTrials = 1e6;
    constexpr double narrowReach = 1.25;
    const DeckSize size = frame.deck().size();
    Fairness fairness{.moves = spanToMeasure(frame), .fair = fairBias(size), .reach = narrowReach};
    const auto trials = static_cast<std::uint64_t>(
        effort * std::min(mostTrials, cardMovesForEach / static_cast<double>(size)));
    const Deck fromZero = asShown(frame.deck(), {true});
    const Deck fromOne = asShown(frame.deck(), {});
    Count made = fairness.moves.first;
    for (Bias& bias : biasesAlong(size, frame.routine(), frame.run.plan().seed, fairness.moves,
                                  trials, stop, progress)) {
        fairness.reach = made > 0 && passes(bias, narrowReach) ? 2 : fairness.reach;
        const std::array findings{biasFinding(bias, fromZero, frame.routine(), 0),
                                  biasFinding(bias, fromOne, frame.routine(), 1)};
        fairness.measurements.push_back({std::move(bias), findings});
        ++made;
    }
    if (rifflesIn(frame.routine())) {
        const RiffleDistance distance(size, stop);
        fairness.riffleCurve = distance.curve(12, stop);
        fairness.riffleCurve.insert(fairness.riffleCurve.begin(), distance.after(0, stop));
    }
    return fairness;
}

} // namespace faro::ui
