#pragma once

#include "figure.h"

#include <functional>
#include <stop_token>

namespace faro::ui {

using FigurePointer = std::shared_ptr<const Figure>;

/// What the maker of a slow figure is given.
struct FigureWork {
    std::stop_token stop{};
    std::function<void(double)> progress{};
    std::function<void(FigurePointer)> showDraft{}; ///< May be empty.
};

/// One way to look at a deck. The window's tabs and every export come from the list of these.
struct ViewSpec {
    QString key; ///< Its name on the command line.
    QString title;
    FigurePointer (*make)(const Frame&, const FigureWork&) = nullptr;
    bool madeForOnePlan = false; ///< A new deck, routine or seed needs a new figure.
};

/// The stage, and then the tabs in order.
std::vector<ViewSpec> views();

} // namespace faro::ui
