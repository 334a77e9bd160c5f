#include "tabs/history_layout.h"

#include "secrets.h"
#include "stage/teeth.h"
#include "tabs/history_rows.h"

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

constexpr double gapHeight = 9;
constexpr double tallestRow = 54;
constexpr double thinnestNamedRow = 14;

double marginsOf(const Frame& frame)
{
    return historyRulerHeight + 5 + (frame.showsOneCard() ? conclusionHeight : 0);
}

/// How the rows share a height.
struct RowPlan {
    StepSpan steps; ///< The steps that can be scrolled to.
    double height = 0;
    int head = 0; ///< The first rows, which never scroll away.
    int middle = 0;
    int tail = 0; ///< The last rows on the way home, which never do either.
};

RowPlan rowPlanOf(const Frame& frame, double height)
{
    constexpr double thinnestStripe = 4;
    constexpr int mostStripes = 31;
    const Moment moment = frame.moment();
    StepSpan steps = moment.span;
    // The shuffle that ends a secret run has its row too, or the lack of it would tell.
    if (isHistoryLive(frame) && moment.pictured.arrival() > steps.last())
        ++steps.steps;
    const int all = steps.steps + 1;
    const double room = height - marginsOf(frame);
    // A move of a routine needs its name and a bar its sum, where one shuffle is like the next.
    const double thinnest =
        frame.routine().length() > 1 || frame.showsOneCard() || all > mostStripes ? thinnestNamedRow
                                                                                  : thinnestStripe;
    if (!isHistoryLive(frame) || all * thinnest <= room || all <= 3)
        return {steps, std::clamp(room / all, 2.0, tallestRow), 0, all, 0};

    const double easy = frame.deck().hasPlayingCards() && room > 300 ? 26 : 15;
    const int rows = std::clamp(
        static_cast<int>((room - 2 * gapHeight) / std::max(easy, room / 24)), 3, all - 1);
    const bool knowsItsEnd = !hasSecretEnd(frame.run) && !frame.routine().isRandom()
                             && !frame.run.plan().endsAfterOneRound();
    const int tail = knowsItsEnd ? std::clamp(rows - 4, 1, 5) : 0;
    const int head = std::clamp((rows - tail) / 3, 1, 4);
    return {steps, std::max((room - 2 * gapHeight) / rows, 2.0), head, rows - head - tail, tail};
}

/// Returns the part of the row that the move on the stage has filled so far.
QRegion landedPart(const Frame& frame, const Columns& columns, const HistoryRow& row)
{
    QRegion whole(row.stripe.toAlignedRect());
    const Playhead pictured = frame.moment().pictured;
    if (!isHistoryLive(frame) || row.step <= pictured.step)
        return whole;
    const MoveProgress progress = progressOf(frame);
    if (row.step != pictured.arrival() || progress.step != pictured.step)
        return {};
    if (settledStep(frame, progress) == row.step)
        return whole;
    QRegion landed;
    for (const auto& [left, right] :
         landedStretches(frame, progress, columns.band, columns.range.area))
        landed += QRect(QPoint(qRound(left), whole.boundingRect().top()),
                        QPoint(qRound(right) - 1, whole.boundingRect().bottom()));
    return landed;
}

} // namespace

HistoryLayout historyLayout(const Frame& frame, const Viewport& viewport)
{
    const RowPlan plan = rowPlanOf(frame, viewport.size.height());
    HistoryLayout layout{sharedColumns(frame, viewport)};
    const Count present = frame.moment().pictured.arrival();
    double y = historyRulerHeight;
    const auto addRows = [&](const Count& first, int count) {
        for (Count step = first; step < first + count; ++step) {
            const bool followsGap = !layout.rows.empty() && step > layout.rows.back().step + 1;
            y += followsGap ? gapHeight : 0;
            const double top = std::round(y);
            y += plan.height;
            const QRectF stripe(4, top, viewport.size.width() - 8, std::round(y) - top);
            const double tight = plan.height >= 16 ? 2 : 1;
            const double spacing = plan.height >= 24 ? 4 : tight;
            const QRectF box(layout.columns.band.box.left(), top + std::floor(spacing / 2),
                             layout.columns.band.box.width(), std::floor(plan.height) - spacing);
            HistoryRow& row =
                layout.rows.emplace_back(HistoryRow{step, stripe, bandOfRow(frame, box), followsGap,
                                                    isHistoryLive(frame) && step == present});
            row.landed = landedPart(frame, layout.columns, row);
        }
    };
    const int lastScroll = plan.steps.steps + 1 - plan.head - plan.middle - plan.tail;
    addRows(0, plan.head);
    addRows(plan.steps.first + plan.head
                + std::clamp(static_cast<int>(viewport.scroll), 0, lastScroll),
            plan.middle);
    addRows(frame.run.end() - plan.tail + 1, plan.tail);
    return layout;
}

RowCount historyRowCount(const Frame& frame, QSizeF size)
{
    if (!frame.run.isReady())
        return {};
    const RowPlan plan = rowPlanOf(frame, size.height());
    return {plan.steps.steps + 1 - plan.head - plan.tail, plan.middle, plan.head};
}

double historyHeight(const Frame& frame, double most)
{
    const int rows = frame.moment().span.steps + 1;
    return rows
               * std::clamp(std::floor((most - marginsOf(frame)) / rows), thinnestNamedRow,
                            rows <= 60 ? 36.0 : 22.0)
           + marginsOf(frame);
}

bool isHistoryLive(const Frame& frame)
{
    return frame.onScreen() || frame.appearance.beneath == Beneath::history;
}

} // namespace faro::ui
