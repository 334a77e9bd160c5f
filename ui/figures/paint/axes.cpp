#include "paint/axes.h"

#include "display_text.h"
#include "paint/text_painter.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace faro::ui {
namespace {

std::vector<double> ticks(const Axis& axis, double most)
{
    const double step = std::max(tickInterval((axis.high - axis.low) / std::max(most, 1.0)),
                                 axis.whole ? 1.0 : 0.0);
    std::vector<double> values;
    for (auto i = static_cast<qint64>(std::ceil(axis.low / step - 1e-6));
         static_cast<double>(i) * step <= axis.high + step * 1e-6; ++i)
        values.push_back(static_cast<double>(i) * step);
    return values;
}

QString tickText(const Axis& axis, double value)
{
    return axis.whole ? numberText(Count(std::round(value))) : QLocale().toString(value, 'g', 3);
}

} // namespace

double tickInterval(double rough)
{
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    for (const double multiple : {1, 2, 5}) {
        if (decade * multiple >= rough)
            return decade * multiple;
    }
    return decade * 10;
}

void Axes::paint(QPainter& painter, const Theme& theme, double leftRoom) const
{
    const QColor faint = mix(theme.panel.rgb(), theme.rule.rgb(), 0.55);
    const double tickRoom = textWidth(painter, tickText(x, x.high), {11, {}}) + 26;
    for (const double value : ticks(x, area.width() / tickRoom)) {
        const double left = std::round(point(value, 0).x());
        painter.fillRect(QRectF(left, area.top(), 1, area.height() + 4), faint);
        paintLine(painter, {left - 50, area.bottom() + 4, 100, 15}, tickText(x, value),
                  {11, theme.mutedInk, Qt::AlignHCenter});
    }
    for (const double value : ticks(y, area.height() / 24)) {
        const double top = std::round(point(0, value).y());
        painter.fillRect(QRectF(area.left() - 4, top, area.width() + 4, 1), faint);
        paintLine(painter, {area.left() - 107, top - 8, 100, 16}, tickText(y, value),
                  {11, theme.mutedInk, Qt::AlignRight});
    }
    painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), theme.mutedInk);
    painter.fillRect(QRectF(area.left(), area.top(), 1, area.height()), theme.mutedInk);

    const TextStyle title{12, theme.ink, Qt::AlignHCenter};
    paintLine(painter, {area.left(), area.bottom() + 19, area.width(), 16}, x.title, title);
    painter.save();
    painter.translate(area.left() - leftRoom, area.bottom() + 20);
    painter.rotate(-90);
    paintLine(painter, {0, 0, area.height() + 40, 16}, y.title, title);
    painter.restore();
}

} // namespace faro::ui
