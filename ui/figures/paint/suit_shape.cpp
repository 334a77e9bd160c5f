#include "paint/suit_shape.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

namespace faro::ui {
namespace {

// Each shape is 100 high, about its centre.

QPainterPath heart()
{
    QPainterPath path({0, 50});
    path.cubicTo(-14, 24, -47, 4, -47, -23);
    path.cubicTo(-47, -54, -7, -58, 0, -26);
    path.cubicTo(7, -58, 47, -54, 47, -23);
    path.cubicTo(47, 4, 14, 24, 0, 50);
    return path;
}

QPainterPath diamond()
{
    QPainterPath path({0, -52});
    path.quadTo(17, -22, 41, 0);
    path.quadTo(17, 22, 0, 52);
    path.quadTo(-17, 22, -41, 0);
    path.quadTo(-17, -22, 0, -52);
    return path;
}

QPainterPath stem()
{
    QPainterPath path({-4, -10});
    path.lineTo(4, -10);
    path.quadTo(2, 36, 19, 50);
    path.lineTo(-19, 50);
    path.quadTo(-2, 36, -4, -10);
    return path;
}

QPainterPath spade()
{
    QPainterPath path = QTransform(0.94, 0, 0, -0.84, 0, -9).map(heart());
    return path.united(stem());
}

QPainterPath club()
{
    QPainterPath path = stem();
    path.setFillRule(Qt::WindingFill);
    for (const QPointF leaf : {QPointF(0, -27), QPointF(-25, 9), QPointF(25, 9)}) {
        QPainterPath round;
        round.addEllipse(leaf, 23, 23);
        path.addPath(round);
    }
    return path;
}

} // namespace

QRgb suitColor(Suit suit)
{
    return suit == Suit::hearts || suit == Suit::diamonds ? 0xFFB30D1E : 0xFF14161B;
}

void paintSuit(QPainter& painter, Suit suit, QPointF center, double height)
{
    // A thread has its own, as painting a path writes to a cache inside it.
    thread_local const std::array shapes{club(), diamond(), heart(), spade()};
    const QTransform before = painter.transform();
    painter.translate(center);
    painter.scale(height / 100, height / 100);
    painter.fillPath(shapes[static_cast<std::size_t>(suit)], QColor(suitColor(suit)));
    painter.setTransform(before);
}

} // namespace faro::ui
