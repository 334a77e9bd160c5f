#include "table/table_play.h"

#include <algorithm>
#include <set>
#include <utility>

namespace faro::ui {
namespace {

/// A picture stays this long, so that nothing flashes more than three times a second.
constexpr std::chrono::milliseconds tableBeat{400};
constexpr std::size_t mostTableBeats = 20;

/// Returns the first shuffles, and each cycle count with the `lead` shuffles before it.
std::vector<Count> shufflesLeadingHome(std::span<const Count> cycleCounts, int lead)
{
    std::set<Count> shuffles;
    for (const Count& count : cycleCounts) {
        for (int early = 0; early <= 2 * lead + 1 && early <= count; ++early)
            shuffles.emplace(early);
        for (int before = 0; before <= lead && before <= count; ++before)
            shuffles.emplace(count - before);
    }
    return {shuffles.begin(), shuffles.end()};
}

} // namespace

std::vector<Count> shufflesToShow(std::span<const Count> cycleCounts)
{
    std::vector<Count> shuffles;
    for (const int lead : {2, 1, 0}) {
        shuffles = shufflesLeadingHome(cycleCounts, lead);
        if (shuffles.size() <= mostTableBeats + 1)
            return shuffles;
    }
    std::vector<Count> fewer;
    for (std::size_t beat = 0; beat <= mostTableBeats; ++beat)
        fewer.push_back(shuffles[beat * (shuffles.size() - 1) / mostTableBeats]);
    return fewer;
}

TablePlay::TablePlay(Clock& clock, QObject* parent) : QObject(parent), m_clock(clock)
{
    connect(&clock, &Clock::ticked, this, &TablePlay::tick);
}

void TablePlay::start(std::span<const Count> cycleCounts)
{
    m_shuffles = shufflesToShow(cycleCounts);
    showFrom(0);
}

void TablePlay::finish()
{
    showFrom(m_shuffles.size());
}

std::optional<Count> TablePlay::shuffle() const
{
    return isPlaying() ? std::optional(m_shuffles[m_index]) : std::nullopt;
}

void TablePlay::tick()
{
    if (!isPlaying())
        return;
    const Seconds shown = m_clock.now() - m_shownSince;
    if (const auto beats = static_cast<std::size_t>(shown / tableBeat); beats > 0)
        showFrom(m_index + beats);
    else
        m_clock.requestTick(tableBeat - shown);
}

void TablePlay::showFrom(std::size_t index)
{
    m_index = index;
    m_shownSince = m_clock.now();
    if (isPlaying())
        m_clock.requestTick(tableBeat);
    Q_EMIT moved();
}

} // namespace faro::ui

#include "moc_table_play.cpp"
