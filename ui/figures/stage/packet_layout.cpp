#include "stage/stage_layout.h"

#include <bit>

namespace faro::ui {
namespace {

/// Where a strip begins, and how far apart its cards are.
struct Pose {
    QPointF origin;
    double pitch = 0;
};

Pose between(const Pose& from, const Pose& to, double amount)
{
    // A packet that turns end for end passes through a pitch of 0, which cannot be divided by.
    const double pitch = std::lerp(from.pitch, to.pitch, amount);
    return {from.origin + (to.origin - from.origin) * amount,
            std::copysign(std::max(std::abs(pitch), std::abs(from.pitch) / 100), pitch)};
}

/// Neighbours in one line that go to evenly spaced places in one line.
struct Run {
    Position source = 0;
    Position count = 1;
    Position destination = 0;
    std::int64_t stride = 1;
};

/// An unweave is laid out as the weave that undoes it, with time running backwards.
class PacketLayout {
public:
    PacketLayout(const StageGrid& grid, const Moment& moment)
        : m_grid(grid), m_moment(moment), m_passage(moment.passage),
          m_backwards(m_passage.move().choreography() == Choreography::unweave),
          m_zips(m_passage.move().choreography() != Choreography::packet), m_cutting(progress(0)),
          m_spreading(progress(1)), m_closing(progress(2))
    {
    }

    std::vector<Strip> strips() const
    {
        std::vector<Strip> all;
        for (Position line = 0; m_grid.dense && line < m_grid.lines; ++line) {
            if (closed(line * m_grid.columns) == 1)
                all.push_back(wholeLine(line, m_grid, m_passage.size(), !m_backwards));
        }
        for (Position source = 0; source < m_passage.size();) {
            const Run run = runFrom(source);
            source += run.count;
            if (!m_grid.dense || closed(run.destination) < 1)
                all.push_back(stripOf(run));
        }
        // Dense packets slide through each other, and the smaller would be lost behind the larger.
        if (m_grid.dense && !m_zips && 2 * m_passage.cut() < m_passage.size())
            std::ranges::reverse(all);
        return all;
    }

private:
    double progress(std::size_t phase) const
    {
        return m_backwards ? 1 - m_moment.progress(2 - phase) : m_moment.progress(phase);
    }

    Position destination(Position source) const
    {
        return m_backwards ? m_passage.source(source) : m_passage.destination(source);
    }

    /// Found by halving, so it costs a few look-ups however long the line is.
    Run runFrom(Position source) const
    {
        Run run{source, 1, destination(source)};
        const Position packetEnd = source < m_passage.cut() ? m_passage.cut() : m_passage.size();
        const Position longest =
            std::min(packetEnd - source, m_grid.columns - source % m_grid.columns);
        if (!m_grid.dense || longest == 1)
            return run;
        run.stride = std::int64_t{destination(source + 1)} - run.destination;
        const auto reaches = [&](Position count) {
            const Position last = destination(source + count - 1);
            return last == run.destination + run.stride * (count - 1)
                   && last / m_grid.columns == run.destination / m_grid.columns;
        };
        // Half a line is the usual answer.
        if (const Position half = std::min(longest, m_grid.columns / 2);
            reaches(half) && (half == longest || !reaches(half + 1))) {
            run.count = half;
            return run;
        }
        for (Position step = std::bit_floor(longest); step > 0; step /= 2) {
            if (run.count + step <= longest && reaches(run.count + step))
                run.count += step;
        }
        return run;
    }

    Pose landed(const Run& run) const
    {
        return {m_grid.slot(run.destination), m_grid.pitch * static_cast<double>(run.stride)};
    }

    /// Cards part sideways, rise into two lanes, and slide until each waits by its place.
    Pose spreadCards(const Run& run, double side) const
    {
        const QPointF parted =
            m_grid.slot(run.source) + QPointF(side * m_grid.gap / 2 * eased(m_cutting), 0);
        const QPointF lane(0, side * m_grid.lane() * eased(m_spreading / 0.45));
        return between({parted + lane, m_grid.pitch},
                       {m_grid.slot(run.destination) + lane, m_grid.pitch},
                       eased((m_spreading - 0.3) / 0.7));
    }

    /// Cells part into two blocks. For a weave, those come to stand side by side, half a line each.
    Pose spreadCells(const Run& run, double side) const
    {
        const QPointF apart(0, side * m_grid.gap / 2 * eased(m_cutting));
        Pose waiting{landed(run).origin + apart, landed(run).pitch};
        if (m_zips) {
            const Position column = run.destination % m_grid.columns;
            const Position inBlock = column / 2 + (side > 0 ? m_grid.columns / 2 : 0);
            const Position woven =
                2 * std::min(m_passage.cut(), m_passage.size() - m_passage.cut());
            const bool isLeftOver = destination(run.source + run.count - 1) > woven;
            waiting = {
                m_grid.slot(isLeftOver ? run.destination : run.destination - column + inBlock)
                    + QPointF(side * m_grid.gap / 2, 0),
                m_grid.pitch};
        }
        return between({m_grid.slot(run.source) + apart, m_grid.pitch}, waiting,
                       eased(m_spreading));
    }

    /// How far the zip has closed at `position`, from 0 to 1. A few cards, or lines, move at once.
    double closed(Position position) const
    {
        if (!m_zips)
            return eased(m_closing);
        const double turns = m_grid.dense ? m_grid.lines : m_passage.size();
        const Position turn = m_grid.dense ? position / m_grid.columns : position;
        const double atOnce = m_moment.byCard ? 1 : std::max(2.0, turns / 7);
        return eased(m_closing * (turns + atOnce - 1) / atOnce - turn / atOnce + 1e-9 * m_closing);
    }

    Strip stripOf(const Run& run) const
    {
        const bool top = run.source < m_passage.cut();
        const double side = top ? -1 : 1;
        const double shut = closed(run.destination);
        const Pose pose = between(m_grid.dense ? spreadCells(run, side) : spreadCards(run, side),
                                  landed(run), shut);
        const double cardTint = eased(m_backwards ? 4 * m_moment.progress(0) : m_cutting);
        return {{{pose.origin, m_grid.card}, pose.pitch, run.count},
                run.source,
                m_backwards,
                top,
                m_grid.dense ? eased(m_cutting) * (1 - shut * shut) : cardTint};
    }

    const StageGrid& m_grid;
    const Moment& m_moment;
    const Passage& m_passage;
    bool m_backwards;
    bool m_zips;
    double m_cutting;
    double m_spreading;
    double m_closing;
};

} // namespace

StageLayout packetLayout(const StageGrid& grid, const Moment& moment)
{
    return {PacketLayout(grid, moment).strips()};
}

} // namespace faro::ui
