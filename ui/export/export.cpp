#include "export.h"

#include "crib_sheet.h"
#include "files.h"
#include "gif_animation.h"
#include "picture.h"

#include <faro/bias.h>
#include <faro/cancel.h>

#include <QFileInfo>

namespace faro::ui {
namespace {

/// The steps that History and the animation cover. Too many for any export count as a million.
StepSpan wholeSpan(const Frame& frame)
{
    const std::size_t moves = frame.routine.moves().size();
    Count last = frame.timeline->lastStep();
    if (moves > 1 || !frame.cycles())
        last = std::max(Count((frame.step + moves - 1) / moves), Count(1)) * moves;
    return {0, static_cast<int>(std::min(last, Count(1'000'000)).get_si())};
}

/// Refuses a view that would only say why it is empty.
void checkHasPicture(const QString& view, const Frame& frame)
{
    const DeckSize size = frame.deck.size();
    if (view == "cycles")
        frame.routine.checkCountable(size);
    if (view == "fairness")
        BiasSampler(size, frame.routine, frame.seed);
    if (!frame.timeline && (view == "stage" || view == "history"))
        heldSize(size);
}

} // namespace

ExportFormat exportFormatOf(const QString& path)
{
    const qsizetype index =
        QStringList{"png", "svg", "pdf", "gif"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw InputError(message("“%1” must end in .png, .svg, .pdf or .gif.", path.toStdString()));
    return static_cast<ExportFormat>(index);
}

void exportView(const ExportRequest& request, const FigureWork& work)
{
    const ExportFormat format = exportFormatOf(request.path);
    const QString& view = request.view.key;
    if (format == ExportFormat::gif && view != "stage")
        throw InputError(
            message("A GIF shows the stage. For “%1”, use PNG, SVG or PDF.", view.toStdString()));
    checkHasPicture(view, request.frame);

    Frame frame = request.frame;
    frame.hideAnswer = false;
    frame.onScreen = false;
    if (frame.timeline)
        frame.span = wholeSpan(frame);
    const auto write = [&](const std::function<void(QIODevice&)>& contents) {
        writeFile(request.path, [&](QIODevice& file) {
            contents(file);
            throwIfCancelled(work.stop);
        });
    };
    if (format == ExportFormat::pdf && view == "history") {
        write([&](QIODevice& file) { writeCribSheet(file, frame, work); });
        return;
    }
    const FigurePointer figure = request.view.make(frame, {work.stop, work.progress});
    const Picture picture = pictureOf(figure, frame, request.width);
    write([&](QIODevice& file) {
        if (format == ExportFormat::gif)
            writeAnimation(file, picture, work);
        else if (format == ExportFormat::svg)
            writeSvg(file, picture);
        else
            (format == ExportFormat::pdf ? writePdf : writePng)(file, picture);
    });
}

} // namespace faro::ui
