#include "window/start_and_quit.h"

#include "bars/deck_bar.h"
#include "common/notices.h"
#include "display_text.h"
#include "kept_work.h"
#include "table/table_tab.h"
#include "window/main_window.h"
#include "window/room.h"

#include <QFile>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace faro::ui {
namespace {

using Then = std::function<void()>;

void makeOffers(MainWindow& window, std::vector<Offer> offers, const Then& then)
{
    if (offers.empty()) {
        then();
        return;
    }
    const Offer offer = offers.front();
    offers.erase(offers.begin());
    const Then next = [&window, offers, then] { makeOffers(window, offers, then); };
    const auto discard = [offer, next] {
        QFile::remove(offer.path);
        next();
    };
    ask(&window, offer.what, offer.details,
        {{Tr::tr("&Open It"), QMessageBox::AcceptRole, [offer, next] { offer.resume(next); }},
         {Tr::tr("&Discard"), QMessageBox::DestructiveRole, discard},
         {Tr::tr("Ask &Next Time"), QMessageBox::RejectRole, next}});
}

std::vector<Offer> findOffers(MainWindow& window)
{
    KeptWork& kept = window.keptWork();
    std::vector<Offer> offers;
    for (const KeptWork::OldDocument& old : kept.oldDocuments()) {
        const Plan& plan = old.document.scene.plan;
        offers.push_back(
            {old.path, Tr::tr("A second window of Faro left a document."),
             Tr::tr("It has %1 card(s), and the routine “%2”.", nullptr, pluralOf(plan.deck.size()))
                 .arg(numberText(plan.deck.size()),
                      QString::fromStdString(plan.routine().text()).left(200)),
             [&window, &kept, old](const Then& next) {
                 window.files().confirmUnsavedWork([&kept, old, next] {
                     kept.resume(old);
                     next();
                 });
             }});
    }
    for (Room* room : window.rooms())
        std::ranges::move(room->findOffers(), std::back_inserter(offers));
    return offers;
}

/// Returns a sentence for each thing that a quit would lose of My table and of the rooms' work.
QStringList otherLosses(MainWindow& window)
{
    KeptWork& kept = window.keptWork();
    QStringList losses;
    const auto* table = window.findChild<TableTab*>();
    if (const std::exception_ptr failure = kept.flushTable())
        losses << Tr::tr("The rows of My table could not be kept. %1").arg(reasonOf(failure));
    else if (!kept.isOwner() && table != nullptr && table->hasUnsavedRows())
        losses << Tr::tr(
            "Only the first window of Faro keeps the rows of My table. Save as CSV keeps these.");
    for (Room* room : window.rooms())
        losses << room->flush();
    return losses;
}

void quitUnlessLosing(MainWindow& window, const QStringList& losses, const Then& quit,
                      const Then& save = {})
{
    if (losses.empty()) {
        quit();
        return;
    }
    QList<Answer> answers{{Tr::tr("Cancel"), QMessageBox::RejectRole},
                          {Tr::tr("&Quit Anyway"), QMessageBox::DestructiveRole, quit}};
    if (save)
        answers.prepend({Tr::tr("&Save"), QMessageBox::AcceptRole, save});
    ask(&window, Tr::tr("If you quit now, some of your work will be lost."), losses.join("\n\n"),
        answers);
}

} // namespace

void reportLostWork(MainWindow& window, const Then& then)
{
    QStringList reasons;
    for (const LostWork& problem : std::exchange(window.keptWork().problems(), {}))
        reasons << reasonOf(problem.error) + '\n'
                       + Tr::tr("Its file is kept as %1.").arg(problem.keptAt);
    if (reasons.empty())
        then();
    else
        ask(&window, Tr::tr("Some earlier work could not be brought back."),
            reasons.mid(0, 8).join("\n\n"), {{Tr::tr("OK"), QMessageBox::AcceptRole, then}});
}

void greetWithKeptWork(MainWindow& window, const Then& then)
{
    const auto finish = [&window, then] {
        for (Room* room : window.rooms())
            room->greet();
        then();
    };
    reportLostWork(window, [&window, offers = findOffers(window), finish] {
        makeOffers(window, offers, finish);
    });
}

void prepareToQuit(MainWindow& window, const Then& quit)
{
    if (!window.keptWork().isOwner()) {
        window.files().confirmUnsavedWork(
            [&window, quit] { quitUnlessLosing(window, otherLosses(window), quit); });
        return;
    }
    window.deckBar().readTyping();
    QStringList losses;
    if (!window.deckBar().readRoutine())
        losses << Tr::tr("The routine that you typed cannot be read. %1")
                      .arg(window.deckBar().refusal());
    Then save;
    Session& session = window.session();
    const bool hasWork =
        session.ownDocument().hasUnsavedWork() || session.lesson().hasWorkInLesson();
    if (const std::exception_ptr failure = window.keptWork().flushDocument(); failure && hasWork) {
        losses << reasonOf(failure);
        save = [&window, quit] {
            const Then again = [&window, quit] { prepareToQuit(window, quit); };
            if (window.session().isInLesson())
                window.files().leaveLesson(again); // It offers to save each piece of work.
            else
                window.files().save(again);
        };
    }
    quitUnlessLosing(window, losses + otherLosses(window), quit, save);
}

} // namespace faro::ui
