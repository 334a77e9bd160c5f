#include "export.h"

#include "display_text.h"
#include "files.h"
#include "gif_animation.h"
#include "order_text.h"
#include "picture.h"
#include "secrets.h"

#include <faro/message.h>

#include <QFileInfo>

namespace faro::ui {
namespace {

/// The steps that History and the animation cover. Too many for any export count as a million.
StepSpan wholeSpan(const Frame& frame)
{
    const Moment moment = frame.moment();
    const bool isSecret = hasSecretEnd(frame.run) || (frame.pinned && hasSecretEnd(*frame.pinned));
    const Count last =
        isSecret ? moment.span.last()
                 : frame.run.endOfPlay(std::max(Count(moment.reportedStep - 1), Count(0)));
    return {0, static_cast<int>(std::min(last, Count(longestSpan)).get_si())};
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

Printout printoutOf(const ViewSpec& view, Frame frame, const FigureWork& work)
{
    if (view.checkHasPicture)
        view.checkHasPicture(frame);
    frame.appearance = {frame.theme(), Output::print};
    frame.cancelOn(work.stop);
    frame.sharedMoment.span = wholeSpan(frame);
    frame.sharedMoment.inRings = view.showsRings ? 1 : 0;
    const QString routine = QString::fromStdString(toString(frame.routine())).left(60);
    const QString end = endName(frame.run);
    return {.figure = view.make(frame, {work.stop, work.progress}),
            .frame = frame,
            .title = Tr::tr("%1: %2, %3").arg(view.titleOnPaper(), startName(frame.run), routine),
            .shortTitle = view.titleOnPaper() + ' ' + (end.isEmpty() ? startName(frame.run) : end)};
}

void exportView(const ExportRequest& request, const FigureWork& work)
{
    const ExportFormat format = exportFormatOf(request.path);
    const ViewSpec& view = request.view;
    if (format == ExportFormat::gif && !view.animates)
        throw InputError(
            message("A GIF shows the sheet, the stage or the rings. For “%1”, use PNG, SVG or PDF.",
                    view.key.toStdString()));
    Frame frame = request.frame;
    if (format == ExportFormat::pdf)
        frame.appearance.theme =
            makeTheme(false, frame.theme().ramp); // A PDF is for paper, which is white.
    const Printout printout = printoutOf(view, std::move(frame), work);
    const bool paged = format == ExportFormat::pdf && !view.pagesDescription.isEmpty();
    const Picture picture =
        paged ? Picture{} : pictureOf(printout.figure, printout.frame, request.width);
    const auto contents = [&](QIODevice& file) {
        if (paged)
            writePages(file, printout, work);
        else if (format == ExportFormat::gif)
            writeAnimation(file, picture, work);
        else if (format == ExportFormat::svg)
            writeSvg(file, picture);
        else if (format == ExportFormat::pdf)
            writePdf(file, picture, printout.title);
        else
            writePng(file, picture);
    };
    writeFile(request.path, contents, work.stop);
}

} // namespace faro::ui
