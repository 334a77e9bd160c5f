#include <faro/bias.h>
#include <faro/message.h>
#include <faro/riffle_distance.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace faro {

namespace {

void tallyOrder(Bias& bias, std::span<const Card> deck)
{
    for (Position position = 0; position < bias.size; ++position)
        ++bias.positions[std::size_t{deck[position]} * bias.size + position];
    bias.trials = bias.trials.value_or(0) + 1;
}

/// The sampled chances after each number of moves from `first` to `last`.
std::vector<Bias> sampleAlong(DeckSize size, std::span<const Move> round, Seed seed,
                              std::uint64_t first, std::uint64_t last, std::uint64_t trials,
                              const std::stop_token& stop,
                              const std::function<void(double)>& progress)
{
    std::vector biases(last - first + 1, Bias{biasSize(size), std::vector<double>(size * size)});

    std::vector<Card> deck(size);
    std::vector<Card> next(size);
    const std::uint64_t mostTrials =
        std::max<std::uint64_t>(1, trials / std::max<std::uint64_t>(first, 1));
    for (std::uint64_t trial = 0; trial < mostTrials; ++trial) {
        const std::uint64_t length = trial == 0 ? last : std::min(last, trials / (trial + 1));
        const Picks picks = seededPicks(seed, trial);
        std::iota(deck.begin(), deck.end(), Card{0});
        for (std::uint64_t made = 0;; ++made, deck.swap(next)) {
            throwIfCancelled(stop);
            if (made >= first)
                tallyOrder(biases[made - first], deck);
            if (made == length)
                break;
            round[made % round.size()].apply(deck, next, picks);
        }
        if (progress && trial % 256 == 0)
            progress(std::sqrt(static_cast<double>(trial) / static_cast<double>(mostTrials)));
    }
    for (Bias& bias : biases) {
        for (double& chance : bias.positions)
            chance /= static_cast<double>(*bias.trials);
    }
    return biases;
}

/// Before any random move, every card is sure of its place.
void markAsCertain(Bias& bias)
{
    bias.trials.reset();
    bias.distance = 1 - 1 / Count(factorial(Count(std::min<Position>(bias.size, 30)))).get_d();
}

} // namespace

Bias fairBias(DeckSize size)
{
    return {.size = biasSize(size),
            .positions = std::vector(size * size, 1 / static_cast<double>(size)),
            .distance = 0};
}

std::vector<Bias> biasesAlong(DeckSize size, const Routine& routine, Seed seed,
                              const StepSpan& moves, std::uint64_t trials,
                              const std::stop_token& stop,
                              const std::function<void(double)>& progress)
{
    checkHasBias(size, routine);
    const std::span<const Move> round = routine.moves();
    routine.check(size, moves.last() / routine.length());
    const std::uint64_t first = toWord(moves.first);
    const std::uint64_t last = first + static_cast<std::uint64_t>(moves.steps);
    const auto exact = first <= 1 ? exactBias(size, Routine({round.front()}), stop) : std::nullopt;
    if (exact && first == 1 && last == 1)
        return {*exact};
    std::vector biases = sampleAlong(size, round, seed, first, last, trials, stop, progress);

    const auto fixed =
        static_cast<std::uint64_t>(std::ranges::find_if(round, &Move::isRandom) - round.begin());
    const auto riffles = rifflesIn(routine)
                             ? std::optional<RiffleDistance>(std::in_place, size, stop)
                             : std::nullopt;
    for (std::uint64_t made = first; Bias & bias : biases) {
        if (made <= fixed)
            markAsCertain(bias);
        else if (riffles)
            bias.distance = riffles->after(made, stop);
        else if (exact && made == 1)
            bias = *exact;
        ++made;
    }
    return biases;
}

} // namespace faro
