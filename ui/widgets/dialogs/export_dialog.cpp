#include "dialogs/export_dialog.h"

#include "common/choice_box.h"
#include "common/file_dialogs.h"
#include "common/form_dialog.h"
#include "display_text.h"
#include "export.h"
#include "views/session_frame.h"

#include <faro/number_text.h>

#include <QFileInfo>
#include <QLineEdit>
#include <QProgressBar>

namespace faro::ui {
namespace {

using Report = std::function<void(const QString&)>;

/// The job belongs to the window, so that closing its dialog need not wait for the worker to stop.
Job& exportJobOf(QWidget* window)
{
    const QString name = "export";
    auto* job = window->findChild<Job*>(name);
    if (!job)
        (job = new Job(window))->setObjectName(name);
    return *job;
}

void runExport(QWidget* parent, const ExportRequest& request, const Report& done)
{
    const QString name = QFileInfo(request.path).fileName();
    auto* dialog = new FormDialog(parent, Tr::tr("Exporting"), Tr::tr("Writing %1…").arg(name));
    auto* bar = new QProgressBar;
    bar->setAccessibleName(Tr::tr("Progress"));
    dialog->addRow(bar);
    dialog->notice().hide();
    dialog->nameCloseButton(Tr::tr("Cancel"));

    Job* job = &exportJobOf(parent);
    QObject::connect(dialog, &QDialog::rejected, job, &Job::cancel);
    QObject::connect(job, &Job::progressed, bar,
                     [bar](double part) { bar->setValue(qRound(100 * part)); });
    job->start(
        [request](const Job::Context& context) {
            exportView(request, {context.stop, context.progress});
            return request.path;
        },
        [dialog, done](const QString& path) {
            dialog->close();
            done(Tr::tr("Exported to %1.").arg(path));
        },
        [parent, dialog, name](const auto& error) {
            dialog->close();
            showProblem(parent, Tr::tr("“%1” was not written.").arg(name), reasonOf(error));
        });
    dialog->open();
}

QString whatItMakes(const ViewSpec& view, const QString& format)
{
    if (format == "gif")
        return Tr::tr("An animation that plays from the starting order, again and again.");
    if (format == "pdf" && !view.pagesDescription.isEmpty())
        return view.pagesDescription;
    return format == "png" ? Tr::tr("A picture of the view as it is now.")
                           : Tr::tr("A picture of the view as it is now, sharp at any size.");
}

} // namespace

void openExportDialog(QWidget* parent, Session& session, const QString& viewKey, const Report& done)
{
    auto* dialog = new FormDialog(
        parent, Tr::tr("Export"),
        Tr::tr("Saves a picture, an animation, a crib sheet or a worksheet."), Tr::tr("Export…"));
    auto* viewBox = new ChoiceBox({});
    const std::vector<ViewSpec> all = viewsOf(session);
    for (const ViewSpec& each : all)
        viewBox->addItem(each.pagesTitle.isEmpty()
                             ? each.title
                             : Tr::tr("%1 (as a PDF: %2)").arg(each.title, each.pagesTitle),
                         each.key);
    viewBox->setCurrentIndex(viewBox->findData(viewKey));
    auto* formatBox = new ChoiceBox({});
    for (const QString extension : {"png", "svg", "pdf", "gif"})
        formatBox->addItem(extension.toUpper(), extension);
    dialog->addRow(Tr::tr("&View"), viewBox);
    dialog->addRow(Tr::tr("&Format"), formatBox);
    QLineEdit* widthField = dialog->addField(Tr::tr("&Width in pixels"), "1200");

    const auto width = [widthField] {
        return static_cast<int>(
            parseNumber(widthField->text().toStdString(), narrowestPicture, largestPicture));
    };
    const Frame frame = frameOf(session);
    dialog->setPreview([=] {
        const QString format = formatBox->currentData().toString();
        if (format == "gif" && !all.at(static_cast<std::size_t>(viewBox->currentIndex())).animates)
            viewBox->setCurrentText(std::ranges::find(all, true, &ViewSpec::animates)->title);
        const ViewSpec& chosen = all.at(static_cast<std::size_t>(viewBox->currentIndex()));
        widthField->setEnabled(format != "pdf" || chosen.pagesDescription.isEmpty());
        width();
        if (chosen.checkHasPicture)
            chosen.checkHasPicture(frame);
        return whatItMakes(chosen, format);
    });
    const auto suitFormat = [formatBox, all](int index) {
        const ViewSpec& view = all.at(static_cast<std::size_t>(index));
        if (view.shown == ViewSpec::Shown::onPaper)
            formatBox->setCurrentIndex(formatBox->findData("pdf"));
        else if (!view.animates && formatBox->currentData() == "gif")
            formatBox->setCurrentIndex(formatBox->findData("png"));
    };
    QObject::connect(viewBox, &QComboBox::activated, formatBox, suitFormat);
    suitFormat(viewBox->currentIndex());
    dialog->refreshPreview();
    for (const ChoiceBox* box : {viewBox, formatBox})
        QObject::connect(box, &QComboBox::activated, dialog, &FormDialog::refreshPreview);

    dialog->setAction([=] {
        const QString format = formatBox->currentData().toString();
        const ExportRequest request{
            {}, all.at(static_cast<std::size_t>(viewBox->currentIndex())), frame, width()};
        askFileToSave(parent, Tr::tr("Export"), request.view.key + '.' + format,
                      Tr::tr("%1 files (*.%2)").arg(format.toUpper(), format),
                      [parent, request, done](const QString& path) {
                          runExport(parent, {path, request.view, request.frame, request.width},
                                    done);
                      });
    });
    dialog->open();
}

} // namespace faro::ui
