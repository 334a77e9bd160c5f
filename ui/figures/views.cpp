#include "views.h"

#include "display_text.h"
#include "secrets.h"
#include "stage/stage_figure.h"
#include "tabs/cycles_figure.h"
#include "tabs/fairness_figure.h"
#include "tabs/history_figure.h"
#include "tabs/sheet_figure.h"
#include "tabs/sizes_figure.h"
#include "tabs/worksheet_figure.h"

#include <faro/bias.h>

namespace faro::ui {
namespace {

template <class Plain>
FigurePointer make(const Frame& /*frame*/, const FigureWork& /*work*/)
{
    return std::make_shared<const Plain>();
}

FigurePointer makeSizes(const Frame& frame, const FigureWork& work)
{
    return std::make_shared<const SizesFigure>(frame, work.stop);
}

[[noreturn]] void refuseToTell()
{
    throw InputError(
        message("This view gives the answer away. Turn off View ▸ Hide Answer first."));
}

void checkSizes(const Frame& frame)
{
    if (!showsUnplayedAnswers(frame.view))
        refuseToTell();
}

void checkCycles(const Frame& frame)
{
    frame.routine().checkCountable(frame.deck().size());
    if (frame.run.isSecret() || (frame.pinned && frame.pinned->isSecret()))
        refuseToTell();
}

void checkOneCard(const Frame& frame)
{
    if (!canShow(Why::oneCard, frame.run, frame.pinned))
        throw InputError(message("One card is for a single deck under out or in. The rings explain "
                                 "any other fixed routine."));
}

void checkWorksheet(const Frame& frame)
{
    if (frame.deck().size() > WorksheetFigure::largestDeck)
        throw InputError(
            message("A worksheet has room for %1 card(s).", WorksheetFigure::largestDeck));
}

void checkFairness(const Frame& frame)
{
    checkHasBias(frame.deck().size(), frame.routine());
}

} // namespace

std::vector<ViewSpec> views()
{
    using enum ViewSpec::Made;
    using enum ViewSpec::Shown;
    using enum ViewSpec::Suits;
    return {{.key = "sheet",
             .title = Tr::tr("Stage and History"),
             .make = make<SheetFigure>,
             .shown = asTheStage,
             .animates = true},
            {.key = "stage",
             .title = Tr::tr("Stage"),
             .make = make<StageFigure>,
             .shown = asTheStage,
             .animates = true},
            {.key = "one-card",
             .title = Tr::tr("One card"),
             .make = make<SheetFigure>,
             .shown = asTheStage,
             .checkHasPicture = checkOneCard,
             .animates = true,
             .why = Why::oneCard},
            {.key = "rings",
             .title = Tr::tr("Rings"),
             .make = make<StageFigure>,
             .shown = asTheStage,
             .checkHasPicture = checkCycles,
             .animates = true,
             .why = Why::everyCard},
            {.key = "history",
             .title = Tr::tr("History"),
             .make = make<HistoryFigure>,
             .shown = asAList,
             .pagesDescription = Tr::tr(
                 "A crib sheet on as many pages as it needs, with each move and its check card."),
             .pagesTitle = Tr::tr("Crib sheet")},
            {.key = "cycles",
             .title = Tr::tr("Cycles"),
             .make = make<CyclesFigure>,
             .shown = withTheCycles,
             .suits = fixedRoutines,
             .checkHasPicture = checkCycles},
            {.key = "sizes",
             .title = Tr::tr("Sizes"),
             .make = makeSizes,
             .made = onceOnAWorker,
             .suits = fixedRoutines,
             .checkHasPicture = checkSizes},
            {.key = "fairness",
             .title = Tr::tr("Fairness"),
             .make = makeFairnessFigure,
             .made = forEachPlan,
             .suits = randomRoutines,
             .checkHasPicture = checkFairness},
            {.key = "worksheet",
             .title = Tr::tr("Worksheet"),
             .make = make<WorksheetFigure>,
             .shown = onPaper,
             .checkHasPicture = checkWorksheet,
             .pagesDescription = Tr::tr("A question with rows to fill in. Its answer key follows, "
                                        "unless Hide Answer is on.")}};
}

} // namespace faro::ui
