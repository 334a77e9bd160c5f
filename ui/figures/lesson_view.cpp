#include "lesson_view.h"

#include "display_text.h"
#include "paint/text_painter.h"
#include "presses.h"
#include "secrets.h"
#include "stage/stage_figure.h"
#include "tabs/sheet_figure.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace faro::ui {
namespace {

/// Returns where the sheet shows the cards. That is after the page has played, unless this would
/// tell a hidden answer or the next sheet shows it.
Stop stopOnPaper(std::span<const Page> pages, const Frame& frame)
{
    const Page& page = pages.front();
    const std::vector<Stop> stops = stopsOf(page, frame.run, frame.pinned);
    const bool staysAtOpening =
        stops.empty() || !showsUnplayedAnswers(frame.view)
        || (pages.size() > 1 && goesOnFrom(pages[1], page, stops.back(), frame.run));
    return staysAtOpening ? page.opening : stops.back();
}

Frame frameOfFirstPage(std::span<const Page> pages, const Frame& given)
{
    Frame frame = frameOf(pages.front().scene, given.run.stopToken());
    frame.appearance = {.theme = given.theme(), .output = Output::print, .inLesson = true};
    frame.cancelOn(given.run.stopToken());
    frame.goTo(stopOnPaper(pages, frame));
    frame.spanWholeRun();
    frame.sharedMoment.inRings = frame.why() == Why::everyCard ? 1 : 0;
    frame.followACard();
    return frame;
}

/// Returns the figure of the page's tab. History stands in for one that has no figure.
ViewSpec tabOf(const Frame& frame)
{
    const std::vector<ViewSpec> all = views();
    const auto tab = std::ranges::find(all, frame.view.tab, &ViewSpec::key);
    const bool isTab = tab != all.end() && tab->isTab() && tab->suitsRoutine(frame.routine());
    return isTab ? *tab : *std::ranges::find(all, ViewSpec::Shown::asAList, &ViewSpec::shown);
}

/// Paints the panes that the page shows. It moves the painter's origin.
void paintPanes(QPainter& painter, Frame frame, QSizeF room)
{
    const auto paintFigure = [&](const Figure& figure, double height) {
        figure.paint(painter, frame, figure.initialViewport(frame, {room.width(), height}));
        painter.translate(0, height);
        room.rheight() -= height;
    };
    const ViewSpec tab = tabOf(frame);
    const PanesShown panes = frame.view.panes;
    if (panes == PanesShown::both && tab.shown == ViewSpec::Shown::asAList) {
        paintFigure(SheetFigure(), room.height());
        return;
    }
    if (panes == PanesShown::both)
        frame.appearance.beneath = Beneath::anotherTab;
    if (panes != PanesShown::tab)
        paintFigure(StageFigure(), room.height() * (panes == PanesShown::both ? 0.5 : 1));
    if (panes != PanesShown::stage)
        paintFigure(*tab.make(frame, {frame.run.stopToken()}), room.height());
}

void paintFirstPage(QPainter& painter, std::span<const Page> pages, const Frame& given, QSizeF size)
{
    const Page& page = pages.front();
    constexpr double margin = 10;
    const double width = size.width() - 2 * margin;
    const TextStyle style =
        fittedToParagraph(painter, page.sentence, {22, given.theme().ink, Qt::AlignLeft, true},
                          {width, size.height() / 3}, 1);
    const double words = usersParagraphHeight(painter, page.sentence, style, width) + 2 * margin;
    paintUsersParagraph(painter, {margin, 0, width, words}, page.sentence, style);
    painter.translate(0, words);
    paintPanes(painter, frameOfFirstPage(pages, given), size - QSizeF(0, words));
}

class LessonFigure : public Figure {
public:
    LessonFigure(std::vector<Page> pages, std::size_t shown)
        : m_pages(std::move(pages)), m_shown(shown)
    {
    }

    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override
    {
        paintFirstPage(painter, std::span(m_pages).subspan(m_shown), frame, viewport.size);
    }
    QString describe(const Frame& /*frame*/) const override { return m_pages[m_shown].sentence; }
    double heightFor(const Frame& /*frame*/, double width, double /*most*/) const override
    {
        return std::round(width * 9 / 16);
    }
    int pageCount(const Frame& /*frame*/, QSizeF /*room*/) const override
    {
        return static_cast<int>(m_pages.size());
    }
    PrintedPage page(const Frame& frame, QSizeF room, int index) const override
    {
        return {room, [=, this](QPainter& painter) {
                    paintFirstPage(painter,
                                   std::span(m_pages).subspan(static_cast<std::size_t>(index)),
                                   frame, room);
                }};
    }

private:
    std::vector<Page> m_pages;
    std::size_t m_shown;
};

} // namespace

ViewSpec lessonView(Contents lesson, std::size_t shown)
{
    const FigurePointer figure =
        std::make_shared<const LessonFigure>(std::move(lesson.pages), shown);
    return {.key = lessonViewKey,
            .title = Tr::tr("Page of the lesson"),
            .make = [figure](const Frame&, const FigureWork&) { return FigurePointer(figure); },
            .shown = ViewSpec::Shown::onPaper,
            .pagesDescription = Tr::tr("A sheet for each page, with its sentence and its picture."),
            .pagesTitle = Tr::tr("Lesson"),
            .subject = lesson.title.isEmpty() ? Tr::tr("Lesson") : lesson.title};
}

} // namespace faro::ui
