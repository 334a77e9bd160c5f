#include "bingo/player_cards_dialog.h"

#include "bingo_caller.h"
#include "common/file_dialogs.h"
#include "common/form_dialog.h"
#include "common/print_preview.h"
#include "display_text.h"
#include "files.h"
#include "job.h"

#include <faro/number_text.h>

#include <QCheckBox>
#include <QLineEdit>
#include <QRandomGenerator>

#include <algorithm>

namespace faro::ui {

namespace {

/// Two to a page fill the most pages that are printed.
constexpr std::uint32_t mostPrintedCards = 2 * mostPages;

void saveCards(QWidget* parent, const Printout& printout, const QString& path,
               const std::function<void()>& saved)
{
    auto* job = new Job(parent);
    job->start(
        [printout, path](const Job::Context& context) {
            writeFile(
                path, [&](QIODevice& file) { writePages(file, printout, {context.stop}); },
                context.stop);
            return true;
        },
        [job, saved](bool) {
            job->deleteLater();
            saved();
        },
        [job, parent](const auto& error) {
            job->deleteLater();
            showProblem(parent, Tr::tr("The cards were not saved."), reasonOf(error));
        });
}

} // namespace

void openPlayerCardsDialog(QWidget* parent, BingoCaller& caller)
{
    const int balls = caller.game().balls();
    const CardSet old = caller.cards();
    auto* dialog = new FormDialog(parent, Tr::tr("Player Cards"),
                                  Tr::tr("Numbered cards for %1 balls. Faro remembers the set, and "
                                         "checks a claim by the card’s number.")
                                      .arg(balls),
                                  Tr::tr("Print…"));
    const QLineEdit* count =
        dialog->addField(Tr::tr("&How many"), QString::number(old.count > 0 ? old.count : 6));
    auto* fresh = new QCheckBox(Tr::tr("Make a &new set"));
    dialog->addRow(fresh);
    fresh->setVisible(old.count > 0);

    // Short enough to print on a card.
    const Seed newSeed = QRandomGenerator::system()->bounded(100'000U, 1'000'000U);
    const auto wanted = [=] {
        return CardSet{old.count > 0 && !fresh->isChecked() ? old.seed : newSeed,
                       static_cast<std::uint32_t>(
                           parseNumber(count->text().toStdString(), 1, mostPrintedCards))};
    };
    const auto remember = [&caller, balls, old](const CardSet& set) {
        caller.setCards(balls,
                        {set.seed, std::max(set.count, set.seed == old.seed ? old.count : 0)});
    };
    dialog->setPreview([=] {
        const CardSet set = wanted();
        return old.count > 0 && set.seed != old.seed
                   ? Tr::tr("The cards that were printed before can then no longer be checked by "
                            "number.")
                   : Tr::tr("Cards 1 to %1 of set %2.").arg(set.count).arg(set.seed);
    });
    QObject::connect(fresh, &QCheckBox::toggled, dialog, &FormDialog::refreshPreview);

    dialog->addButton(Tr::tr("&Save as PDF…"), [=] {
        const CardSet set = wanted();
        dialog->close();
        askFileToSave(parent, Tr::tr("Save the Cards"), "bingo-cards.pdf",
                      Tr::tr("PDF files (*.pdf)"), [=](const QString& path) {
                          saveCards(parent, bingoCardsPrintout(balls, set.seed, set.count), path,
                                    [=] { remember(set); });
                      });
    });
    dialog->setAction([=] {
        const CardSet set = wanted();
        remember(set);
        QMetaObject::invokeMethod(
            parent,
            [=] { openPrintPreview(parent, bingoCardsPrintout(balls, set.seed, set.count)); },
            Qt::QueuedConnection);
    });
    dialog->open();
}

} // namespace faro::ui
