#include "views.h"

#include "display_text.h"
#include "stage/stage_figure.h"
#include "tabs/cycles_figure.h"
#include "tabs/fairness_figure.h"
#include "tabs/history_figure.h"
#include "tabs/sizes_figure.h"

namespace faro::ui {
namespace {

template <class Plain>
FigurePointer make(const Frame& /*frame*/, const FigureWork& /*work*/)
{
    return std::make_shared<const Plain>();
}

FigurePointer makeSizes(const Frame& /*frame*/, const FigureWork& work)
{
    return std::make_shared<const SizesFigure>(work.stop);
}

} // namespace

std::vector<ViewSpec> views()
{
    return {{"stage", Tr::tr("Stage"), make<StageFigure>},
            {"history", Tr::tr("History"), make<HistoryFigure>},
            {"cycles", Tr::tr("Cycles"), make<CyclesFigure>},
            {"sizes", Tr::tr("Sizes"), makeSizes},
            {"fairness", Tr::tr("Fairness"), makeFairnessFigure, true}};
}

} // namespace faro::ui
