#include "dialogs/print_dialog.h"

#include "common/choice_box.h"
#include "common/form_dialog.h"
#include "common/print_preview.h"
#include "display_text.h"
#include "export.h"
#include "views/session_frame.h"

namespace faro::ui {

void openPrintDialog(QWidget* parent, Session& session, const QString& viewKey,
                     const std::vector<PrintChoice>& others,
                     const std::function<void(const QString&)>& done)
{
    auto* dialog = new FormDialog(
        parent, Tr::tr("Print"),
        Tr::tr("You will see the pages first. For a PDF, use File ▸ Export."), Tr::tr("Preview…"));
    auto* box = new ChoiceBox({});
    const std::vector<ViewSpec> all = viewsOf(session);
    for (const ViewSpec& each : all)
        box->addItem(each.titleOnPaper(), each.key);
    for (const PrintChoice& other : others)
        box->addItem(other.name);
    box->setCurrentIndex(box->findData(viewKey));
    dialog->addRow(Tr::tr("&What"), box);

    const auto chosen = [box, all]() -> std::optional<ViewSpec> {
        const auto index = static_cast<std::size_t>(box->currentIndex());
        return index < all.size() ? std::optional(all[index]) : std::nullopt;
    };
    const auto chosenOther = [box, all, others] {
        return others.at(static_cast<std::size_t>(box->currentIndex()) - all.size());
    };
    const auto check = [chosen, chosenOther, frame = frameOf(session)] {
        const auto spec = chosen();
        if (!spec)
            return chosenOther().description;
        if (spec->checkHasPicture)
            spec->checkHasPicture(frame);
        return spec->pagesDescription.isEmpty() ? Tr::tr("A picture of the view as it is now.")
                                                : spec->pagesDescription;
    };
    dialog->setPreview(check);
    QObject::connect(box, &QComboBox::activated, dialog, &FormDialog::refreshPreview);
    dialog->setAction([=, &session] {
        check();
        if (!chosen()) {
            QMetaObject::invokeMethod(parent, chosenOther().open, Qt::QueuedConnection);
            return;
        }
        session.requests().add(
            [spec = *chosen(), frame = frameOf(session)](const Job::Context& context) {
                return printoutOf(spec, frame, {context.stop, context.progress});
            },
            [parent, done](const Printout& printout) { openPrintPreview(parent, printout, done); },
            [parent](const auto& error) {
                showProblem(parent, Tr::tr("It was not printed."), reasonOf(error));
            });
    });
    dialog->open();
}

} // namespace faro::ui
