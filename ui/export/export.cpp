#include "export.h"

#include "display_text.h"
#include "files.h"
#include "gif_animation.h"
#include "order_text.h"
#include "picture.h"

#include <faro/message.h>

#include <QFileInfo>

namespace faro::ui {
namespace {

/// Returns the frame as the view shows it away from the screen.
Frame frameToExport(const ViewSpec& view, Frame frame, const std::stop_token& stop)
{
    if (view.checkHasPicture)
        view.checkHasPicture(frame);
    frame.appearance = {frame.theme(), Output::print};
    frame.cancelOn(stop);
    frame.spanWholeRun();
    frame.view.why = view.why != Why::off;
    frame.view.everyCard = view.why == Why::everyCard;
    frame.sharedMoment.inRings = frame.view.everyCard ? 1 : 0;
    frame.followACard();
    return frame;
}

Frame onWhitePaper(Frame frame)
{
    frame.appearance.theme = makeTheme(false, frame.theme().ramp);
    return frame;
}

QString documentTitle(const ViewSpec& view, const Frame& frame)
{
    if (!view.subject.isEmpty())
        return view.subject;
    const QString routine = QString::fromStdString(toString(frame.routine())).left(60);
    return Tr::tr("%1: %2, %3").arg(view.titleOnPaper(), startName(frame.run), routine);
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
    frame = frameToExport(view, onWhitePaper(std::move(frame)), work.stop);
    const FigurePointer figure = view.make(frame, {work.stop, work.progress});
    const QString end = endName(frame.run);
    const QString deckName = end.isEmpty() ? startName(frame.run) : end;
    // The pages are painted by later jobs, each of which has a stop token of its own.
    frame.cancelOn({});
    const auto page = [figure, frame](QSizeF room, int index, const std::stop_token& stop) {
        Frame stoppable = frame;
        stoppable.cancelOn(stop);
        return figure->page(stoppable, room, index);
    };
    return {.title = documentTitle(view, frame),
            .pageCount = [figure, frame](QSizeF room) { return figure->pageCount(frame, room); },
            .page = page,
            .shortTitle =
                view.subject.isEmpty() ? view.titleOnPaper() + ' ' + deckName : QString()};
}

void exportView(const ExportRequest& request, const FigureWork& work)
{
    const ExportFormat format = exportFormatOf(request.path);
    const ViewSpec& view = request.view;
    if (format == ExportFormat::gif && !view.animates)
        throw InputError(message("A GIF shows the sheet, the stage, one card or the rings. For "
                                 "“%1”, use PNG, SVG or PDF.",
                                 view.key.toStdString()));
    const bool isPdf = format == ExportFormat::pdf;
    if (isPdf && !view.pagesDescription.isEmpty()) {
        const Printout printout = printoutOf(view, request.frame, work);
        writeFile(
            request.path, [&](QIODevice& file) { writePages(file, printout, work); }, work.stop);
        return;
    }
    const Frame frame =
        frameToExport(view, isPdf ? onWhitePaper(request.frame) : request.frame, work.stop);
    const Picture picture =
        pictureOf(view.make(frame, {work.stop, work.progress}), frame, request.width);
    const auto contents = [&](QIODevice& file) {
        if (format == ExportFormat::gif)
            writeAnimation(file, picture, work);
        else if (format == ExportFormat::svg)
            writeSvg(file, picture);
        else if (isPdf)
            writePdf(file, picture, documentTitle(view, frame));
        else
            writePng(file, picture);
    };
    writeFile(request.path, contents, work.stop);
}

} // namespace faro::ui
