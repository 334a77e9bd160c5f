#include "export.h"

#include "commands/command.h"
#include "deck_options.h"
#include "drawing.h"
#include "lesson_view.h"
#include "phases.h"

#include <faro/number_text.h>

#include <algorithm>
#include <array>

namespace faro::app {
namespace {

QStringList viewKeys()
{
    QStringList keys;
    for (const ui::ViewSpec& view : ui::views())
        keys << view.key;
    return keys;
}

/// Returns the stop that --step and --phase name.
ui::Stop stopNamed(const Arguments& arguments, const ui::Run& run, const ui::ViewOptions& view)
{
    const bool hasPhase = arguments.has("phase");
    Count step = arguments.has("step") ? arguments.value("step", parseCount) : Count(1);
    const Count& last = run.timeline()->lastStep();
    if (step > last && run.plan().routine().isRandom())
        throw InputError(
            message("--step: this routine is played for at most %1 moves.", last.get_str()));
    if (step > last)
        step = (step - 1) % last + 1; // The same order.
    if (!hasPhase)
        return {step};
    if (step == 0)
        throw InputError(message("--phase needs a move: give a --step of at least 1."));
    // A move that is no weave has three phases too, and these names stand for them.
    const std::size_t races = ui::phasesOf(run.moveAfter(step - 1), view.turtleAndHare).size() - 3;
    return {step - 1,
            static_cast<double>(races + arguments.choice("phase", {"cut", "spread", "weave"}) + 1)};
}

ExitStatus exportPicture(const Arguments& arguments, const Console& console)
{
    const QString path = QString::fromStdString(arguments.operands(1, 1)[0]);
    const ui::ExportFormat format = ui::exportFormatOf(path);
    const bool showsMove = format == ui::ExportFormat::gif || arguments.has("phase");
    const std::size_t index =
        showsMove && !arguments.has("view") ? 0 : arguments.choice("view", viewKeys());
    const auto width =
        static_cast<int>(arguments.number("width", ui::narrowestPicture, ui::largestPicture));
    const auto has = [&arguments](const char* flag) { return arguments.has(flag); };
    const bool isAsWritten =
        !showsMove
        && std::ranges::none_of(std::array{"view", "step", "word", "routine", "seed"}, has);
    const bool wantsAll = isAsWritten && format == ui::ExportFormat::pdf && !has("page");
    const ui::Contents contents = readPages(arguments, console, wantsAll ? Pages::all : Pages::one);
    ui::Page page = contents.pages.front();
    if (has("word"))
        page.scene.view.edgeWord = arguments.value("word", ui::checkedEdgeWord);
    ui::Frame frame = ui::frameOf(page.scene);
    const bool namesStop = has("step") || has("phase");
    frame.goTo(namesStop ? stopNamed(arguments, frame.run, frame.view) : page.opening);
    const bool showsLesson = isAsWritten && (contents.isLesson() || has("page"));

    const auto application = startDrawing();
    ProgressLine progress(console);
    ui::exportView(
        {path, showsLesson ? ui::lessonView(contents) : ui::views().at(index), frame, width},
        {{}, std::ref(progress)});
    return ExitStatus::success;
}

} // namespace

Command exportCommand()
{
    return {"export",
            "OUT DECK",
            "Writes a picture as .png, .svg or .pdf, or an animation as .gif.",
            deckOptions()
                + QList<QCommandLineOption>{seedOption(),
                                            {"view", "What to draw: " + viewKeys().join(", ") + '.',
                                             "V", "history"},
                                            {"step", "Shows the deck after K moves.", "K"},
                                            {"phase",
                                             "Shows move K at the end of its cut, spread or weave.",
                                             "P"},
                                            {"word",
                                             "The word on the edge of a large deck; \"\" for none.",
                                             "TEXT", ui::defaultEdgeWord},
                                            {"width", "The width in pixels.", "PX", "1200"}},
            {"faro export home.png --size 8", "faro export shuffle.gif --size 8 --width 800",
             "faro export spread.svg --size 52 --step 3 --phase spread",
             "faro export crib.pdf --stack new-deck-us"},
            exportPicture};
}

} // namespace faro::app
