#pragma once

#include "frame.h"

#include <faro/bias.h>

#include <QRectF>

class QPainter;

// The parts of the Fairness figure.
namespace faro::ui {

/// The multiple of the fair chance at which the colours end: the least of a few that holds the
/// bias.
double heatReach(const Bias& bias);

/// Fills `box`, and writes its title and axes around it.
void paintHeatMap(QPainter& painter, const Frame& frame, const QRectF& box, const Bias& bias,
                  double reach, const QString& title);

void paintHeatLegend(QPainter& painter, const Theme& theme, const QRectF& box, double reach);
void paintOrderBars(QPainter& painter, const Frame& frame, const QRectF& box, const Bias& bias);
void paintRiffleCurve(QPainter& painter, const Theme& theme, const QRectF& box,
                      std::span<const double> curve, std::size_t riffles);

} // namespace faro::ui
