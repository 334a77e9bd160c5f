#pragma once

#include "figure.h"
#include "tabs/fairness.h"
#include "views.h"

#include <optional>
#include <utility>

namespace faro::ui {

/// A heat map of starting against present position beside the fair shuffle's, with the finding. It
/// follows the playhead.
class FairnessFigure : public Figure {
public:
    /// With nothing, it says why there is nothing to measure.
    explicit FairnessFigure(std::optional<Fairness> fairness = {}) : m_fairness(std::move(fairness))
    {
    }

    Follows follows() const override { return Follows::steps; }
    bool covers(const Frame& frame) const override
    {
        return !m_fairness || measurementFor(frame) != nullptr;
    }
    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;
    Hit hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const override;

private:
    /// Null if there is none for the frame's step.
    const Measurement* measurementFor(const Frame& frame) const;

    std::optional<Fairness> m_fairness;
};

/// Measures the frame's routine, showing a draft first. It takes a few seconds at most.
FigurePointer makeFairnessFigure(const Frame& frame, const FigureWork& work);

} // namespace faro::ui
