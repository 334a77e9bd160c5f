#include "window/by_hand.h"

#include "common/form_dialog.h"
#include "display_text.h"
#include "magic/route_dialog.h"
#include "step_editing.h"
#include "views/session_frame.h"

#include <faro/workbench.h>

#include <QLineEdit>
#include <QMenu>

namespace faro::ui {

namespace {

void addByHand(QWidget* window, Session& session, const Move& move, const QString& what)
{
    attempt(window, Tr::tr("The move was not added."),
            [&] { addStepsAt(session, session.playback().step(), Routine({move}), what); });
}

void askWhereToMove(QWidget* window, Session& session, Index card, Index from)
{
    const Frame frame = frameOf(session);
    auto* dialog = new FormDialog(window, Tr::tr("Move a Card"), frame.cardAndPosition(card, from),
                                  Tr::tr("Move"));
    const QLineEdit* field = dialog->addField(Tr::tr("&To position"), frame.positionText(0));
    dialog->setAction([=, &session] {
        dragCard(window, session, from,
                 frame.numbering().positionNamed(frame.deck().size(), field->text()));
    });
    dialog->open();
}

} // namespace

void dragCard(QWidget* window, Session& session, Index from, Index to)
{
    const Move move = movingCard(static_cast<Position>(from), static_cast<Position>(to));
    if (session.playback().step() > 0) {
        addByHand(window, session, move, Tr::tr("Move a Card"));
        return;
    }
    session.withOrder(
        0,
        [move, deck = session.plan().deck,
         numbering = numberingOf(session.scene())](const Snapshot& order) {
            return numbering.labelled(deck).rearranged(
                move.permutation(heldSize(order.size())).sources());
        },
        session.forThisDeck([&session](const Deck& deck) {
            session.document().setDeck(deck, Tr::tr("Move a Card"));
        }));
}

void showCardMenu(QWidget* window, Session& session, Index card, Index position, QPoint place)
{
    auto* menu = new QMenu(window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The position holds only while the deck stays as it is.
    QObject::connect(&session.playback(), &Playback::moved, menu, &QMenu::close);
    const auto addCut = [&](const QString& text, Index cards) {
        menu->addAction(text, window,
                        [window, &session, cards] {
                            addByHand(window, session,
                                      Move("cut", static_cast<std::int64_t>(cards)), Tr::tr("Cut"));
                        })
            ->setEnabled(cards % session.plan().deck.size() > 0);
    };
    addCut(Tr::tr("&Cut to This Card"), position);
    addCut(Tr::tr("Cut It to the &Bottom"), position + 1);
    menu->addAction(Tr::tr("Mo&ve It To…"), window,
                    [=, &session] { askWhereToMove(window, session, card, position); });
    menu->addAction(Tr::tr("Find a &Route for It…"), window, [=, &session] {
        session.follow(card);
        openRouteDialogForOneCard(window, session);
    });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Follow It"), window, [&session, card] { session.follow(card); });
    menu->addAction(session.plan().isMarked(card) ? Tr::tr("Un&mark It") : Tr::tr("&Mark It"),
                    window, [=, &session] {
                        attempt(window, Tr::tr("The card was not marked."),
                                [&] { session.document().toggleMark(card); });
                    });
    menu->popup(place);
}

} // namespace faro::ui
