#include "dialogs/card_dialogs.h"

#include "common/form_dialog.h"
#include "display_text.h"
#include "views/session_frame.h"

#include <faro/workbench.h>

#include <QLineEdit>

#include <functional>

namespace faro::ui {

namespace {

void askCardToFollow(QWidget* parent, Session& session, const Snapshot& order)
{
    auto* dialog = new FormDialog(parent, Tr::tr("Follow a Card"),
                                  Tr::tr("The card is outlined in every picture, so that you can "
                                         "see where it goes. You can also click a card."),
                                  Tr::tr("Follow"));
    QLineEdit* card = dialog->addField(Tr::tr("&Card"));
    QLineEdit* position = dialog->addField(Tr::tr("Or &position"));
    QObject::connect(card, &QLineEdit::textEdited, position, &QLineEdit::clear);
    QObject::connect(position, &QLineEdit::textEdited, card, &QLineEdit::clear);
    const Frame frame = frameOf(session);
    const auto named = [=] {
        return position->text().isEmpty()
                   ? frame.numbering().cardNamed(frame.deck(), card->text())
                   : order.cardAt(frame.numbering().positionNamed(order.size(), position->text()));
    };
    dialog->setPreview([=] {
        return (card->text() + position->text()).isEmpty()
                   ? QString()
                   : frame.cardAndPosition(named(), order.positionOf(named()));
    });
    dialog->setAction([&session, named] { session.follow(named()); });
    dialog->open();
}

void askDeckName(QWidget* parent, MyDecks& decks, const Deck& deck)
{
    auto* dialog = new FormDialog(parent, Tr::tr("Keep in My Decks"),
                                  Tr::tr("The order on the stage is listed under Cards, and is "
                                         "recognised whenever a routine reaches it."),
                                  Tr::tr("Keep"));
    const QLineEdit* name =
        dialog->addField(Tr::tr("&Name"), QString::fromStdString(decks.unusedName()));
    dialog->setAction(
        [&decks, name, deck] { decks.keep({name->text().simplified().toStdString(), deck}); });
    dialog->open();
}

} // namespace

QString suggestedCard(const Session& session)
{
    return numberingOf(session.scene())
        .cardLabel(session.plan().deck, session.view().followed.value_or(0));
}

void openFollowDialog(QWidget* parent, Session& session)
{
    session.withOrder(session.playback().step(), std::identity(),
                      session.forThisDeck([parent, &session](const Snapshot& order) {
                          askCardToFollow(parent, session, order);
                      }));
}

void openMarkDialog(QWidget* parent, Session& session)
{
    const Plan& plan = session.plan();
    const Numbering numbering = numberingOf(session.scene());
    auto* dialog =
        new FormDialog(parent, Tr::tr("Mark Cards"),
                       Tr::tr("Name the cards to keep an eye on. You can also Ctrl-click a card."),
                       Tr::tr("Mark"));
    QStringList labels;
    for (const Index card : plan.marks)
        labels << numbering.cardLabel(plan.deck, card);
    QLineEdit* field = dialog->addField(Tr::tr("Cards to &mark"), labels.join(", "));
    if (plan.deck.hasPlayingCards())
        field->setPlaceholderText(Tr::tr("AS KH, aces, hearts"));

    // Left as it is, the text stands for the same cards, even where two share a label.
    const auto named = [plan, numbering, field, first = field->text()] {
        return field->text() == first ? plan.marks : numbering.cardsNamed(plan.deck, field->text());
    };
    dialog->setPreview([named] {
        const std::size_t cards = named().size();
        return Tr::tr("%1 card(s) will be marked.", nullptr, pluralOf(cards))
            .arg(numberText(cards));
    });
    dialog->setAction([&session, named] { session.document().setMarks(named()); });
    dialog->open();
}

void openCardToTopDialog(QWidget* parent, Session& session)
{
    auto* dialog =
        new FormDialog(parent, Tr::tr("Move a Card to the Top"),
                       Tr::tr("Takes a card out of the starting order, and puts it on top."),
                       Tr::tr("Move to Top"));
    const QLineEdit* card = dialog->addField(Tr::tr("&Card"), suggestedCard(session));
    dialog->setAction([&session, card] {
        const Deck& deck = session.plan().deck;
        const Numbering numbering = numberingOf(session.scene());
        session.document().setDeck(
            withCardOnTop(numbering.labelled(deck),
                          static_cast<Card>(numbering.cardNamed(deck, card->text()))),
            Tr::tr("Move a Card to the Top"));
    });
    dialog->open();
}

void openKeepOrderDialog(QWidget* parent, Session& session)
{
    session.withOrder(
        session.playback().step(),
        [deck = session.plan().deck, numbering = numberingOf(session.scene())](
            const Snapshot& order) { return numbering.labelled(deck).rearranged(order.cards()); },
        [parent, &session](const Deck& deck) { askDeckName(parent, session.myDecks(), deck); });
}

} // namespace faro::ui
