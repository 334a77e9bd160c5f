#include "readings.h"

#include <faro/cancel.h>

#include <algorithm>

namespace faro::ui {
namespace {

template <class Value, class Work>
std::map<Count, Value> gathered(const std::vector<Count>& steps,
                                const std::map<Count, Value>& known, const Work& work)
{
    std::map<Count, Value> values;
    for (const Count& step : steps)
        values.emplace(step, known.contains(step) ? known.at(step) : work(step));
    return values;
}

} // namespace

Readings Readings::onDemand(std::shared_ptr<const Course> course, std::stop_token stop)
{
    Readings readings;
    readings.m_contents =
        std::make_shared<const Contents>(Contents{std::move(course), std::move(stop)});
    return readings;
}

Readings Readings::updated(const std::shared_ptr<const Course>& course, const Needs& needs,
                           const std::stop_token& stop) const
{
    const Contents nothing;
    const Contents& known = m_contents->course == course ? *m_contents : nothing;
    const Readings fresh = onDemand(course, stop);
    Readings readings;
    readings.m_contents = std::make_shared<const Contents>(
        Contents{course,
                 {},
                 gathered(needs.orders, known.orders,
                          [&](const Count& step) { return fresh.orderAt(step); }),
                 gathered(needs.moves, known.moves,
                          [&](const Count& step) { return fresh.moveAfter(step); }),
                 gathered(needs.homeCounts, known.homeCounts,
                          [&](const Count& step) { return fresh.cardsHomeAt(step); })});
    return readings;
}

bool Readings::holds(const Course& course, const Needs& needs) const
{
    const auto all = [](const std::vector<Count>& steps, const auto& known) {
        return std::ranges::all_of(steps, [&](const Count& step) { return known.contains(step); });
    };
    return m_contents->course.get() == &course && all(needs.orders, m_contents->orders)
           && all(needs.moves, m_contents->moves) && all(needs.homeCounts, m_contents->homeCounts);
}

Snapshot Readings::orderAt(const Count& step) const
{
    if (!m_contents->onDemand)
        return m_contents->orders.at(step);
    throwIfCancelled(*m_contents->onDemand);
    return m_contents->course->snapshotAt(step, *m_contents->onDemand);
}

Transition Readings::moveAfter(const Count& step) const
{
    if (!m_contents->onDemand)
        return m_contents->moves.at(step);
    throwIfCancelled(*m_contents->onDemand);
    return m_contents->course->transitionAfter(step);
}

DeckSize Readings::cardsHomeAt(const Count& step) const
{
    return m_contents->onDemand ? orderAt(step).cardsHome() : m_contents->homeCounts.at(step);
}

} // namespace faro::ui
