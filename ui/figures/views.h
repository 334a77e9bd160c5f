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

/// One way to look at a deck. The window's tabs and every export know a view by its entry alone.
struct ViewSpec {
    /// When its figure is made.
    enum class Made { atOnce, onceOnAWorker, forEachPlan };

    /// What holds it in the window.
    enum class Shown { asTheStage, alone, asAList, withTheCycles, onPaper };

    QString key; ///< Its name on the command line.
    QString title;
    FigurePointer (*make)(const Frame&, const FigureWork&) = nullptr;
    Made made = Made::atOnce;
    Shown shown = Shown::alone;

    /// Throws InputError where the figure would only say why it is empty. May be null.
    void (*checkHasPicture)(const Frame&) = nullptr;

    /// If not empty, a PDF has the figure's pages, which this describes.
    QString pages{};

    bool animates = false; ///< A GIF can show it.
};

/// `figure`, unless it would show an answer that is hidden. Then it is a figure that says so.
FigurePointer withAnswerCovered(FigurePointer figure, const Frame& frame);

/// The stage, then the tabs in order, and then what is only printed.
std::vector<ViewSpec> views();

} // namespace faro::ui
