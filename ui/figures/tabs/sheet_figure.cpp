#include "tabs/sheet_figure.h"

#include "stage/stage_figure.h"
#include "tabs/history_figure.h"
#include "tabs/history_layout.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

Frame withHistoryBeneath(Frame frame)
{
    frame.appearance.beneath = Beneath::history;
    return frame;
}

} // namespace

void SheetFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    const Frame sheet = withHistoryBeneath(frame);
    const auto [width, height] = viewport.size;
    const double stage =
        std::min(StageFigure().heightFor(sheet, width, height), std::round(height * 0.72));
    StageFigure().paint(painter, sheet, {{width, stage}});

    Viewport rows{{width, height - stage}};
    const RowCount count = historyRowCount(sheet, rows.size);
    const Moment moment = sheet.moment();
    const Count above =
        moment.pictured.arrival() - moment.span.first - count.fixedAbove - count.inView / 2;
    rows.scroll = std::clamp(above, Count(0), Count(count.all)).get_d();
    painter.translate(0, stage);
    HistoryFigure().paint(painter, sheet, rows);
    painter.translate(0, -stage);
}

QString SheetFigure::describe(const Frame& frame) const
{
    return StageFigure().describe(frame) + ' ' + HistoryFigure().describe(frame);
}

double SheetFigure::heightFor(const Frame& frame, double width, double most) const
{
    const Frame sheet = withHistoryBeneath(frame);
    const double rows = std::round(width * 0.28);
    return StageFigure().heightFor(sheet, width, most) + std::min(historyHeight(sheet, rows), rows)
           + 6;
}

} // namespace faro::ui
