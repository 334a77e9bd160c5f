#include "dialogs/workbench_dialogs.h"

#include "common/application_setup.h"
#include "common/choice_box.h"
#include "dialogs/list_dialog.h"
#include "display_text.h"
#include "tools/hands_figure.h"
#include "views/figure_view.h"

#include <faro/card_search.h>
#include <faro/number_text.h>
#include <faro/workbench.h>

#include <QLineEdit>

namespace faro::ui {
namespace {

/// The followed card, or else the top one, as it would be typed.
QString suggestedCard(const Session& session)
{
    return QString::fromStdString(session.plan().deck.label(session.followed().value_or(0)));
}

void appendToRoutine(Session& session, const Routine& more, const QString& what)
{
    const std::size_t before = session.plan().routine.moves().size();
    session.document().setRoutine(session.plan().routine.then(more), what);
    session.playback().goTo(before);
}

struct Placing {
    Card card = 0;
    Position from = 0;
    DeckSize to = 0;
    std::string word;
};

Placing placingOf(const Timeline& timeline, const QString& cardName, const QString& position)
{
    const Card card = findCard(timeline.deck(), cardName.toStdString());
    const Position from = timeline.orderAt(timeline.routine().moves().size()).positionOf(card);
    const DeckSize to = parseNumber(position.toStdString(), 1, timeline.size()) - 1;
    return {card, from, to, placeCard(timeline.size(), from, to)};
}

QString placingText(const Deck& deck, const Placing& placing)
{
    const QString start = Tr::tr("After round one, %1 is at position %2.")
                              .arg(cardText(deck, placing.card), numberText(placing.from + 1));
    if (placing.word.empty())
        return start + '\n' + Tr::tr("It needs no more shuffles.");
    return start + '\n'
           + Tr::tr("The shortest way to %1 is %2 (I is an in-shuffle, O an out-shuffle).")
                 .arg(numberText(placing.to + 1), QString::fromStdString(placing.word));
}

ChoiceBox* addCounter(FormDialog& dialog, const QString& label, int least, int most, int value)
{
    auto* box = new ChoiceBox({});
    for (int number = least; number <= most; ++number)
        box->addItem(QString::number(number), number);
    box->setCurrentIndex(std::max(0, value - least));
    box->setFixedWidth(80);
    dialog.addRow(label, box);
    return box;
}

} // namespace

void openPlaceDialog(QWidget* parent, Session& session)
{
    auto* dialog = new FormDialog(parent, Tr::tr("Place a Card"),
                                  Tr::tr("Finds the fewest in- and out-shuffles that take a card "
                                         "to a position, from where the routine leaves it."),
                                  Tr::tr("Add to Routine"));
    const QLineEdit* card = dialog->addField(Tr::tr("&Card"), suggestedCard(session));
    const QLineEdit* position =
        dialog->addField(Tr::tr("&Position"), QString::number(session.plan().deck.size() / 2 + 1));
    const auto work = [timeline = session.timeline(), card, position] {
        return placingOf(*timeline, card->text(), position->text());
    };
    dialog->setPreview([deck = session.plan().deck, work] { return placingText(deck, work()); });
    dialog->setAction([&session, work] {
        const Placing placing = work();
        if (!placing.word.empty())
            appendToRoutine(session, parseRoutine(placing.word), Tr::tr("Place a Card"));
        session.follow(placing.card);
    });
    dialog->open();
}

void openSetUpDialog(QWidget* parent, Session& session)
{
    auto* dialog = new ListDialog(
        parent, Tr::tr("Find the Set-up"),
        Tr::tr("Give the order that you want after one round of the routine, top card first."),
        Tr::tr("Start from This Set-up"), [&session](const Deck& deck) {
            session.document().setDeck(deck, Tr::tr("Find the Set-up"));
        });
    dialog->setConversion(
        Tr::tr("to end with them, start from"),
        [routine = session.plan().routine](const Deck& target, const std::stop_token& stop) {
            routine.check(target.size(), 1, windowCardMoves);
            return setUpFor(target, routine, stop);
        });
    dialog->setList(session.plan().deck);
    dialog->open();
}

void openDealDialog(QWidget* parent, Session& session, int players)
{
    const QString name = "deal";
    for (QDialog* open : parent->findChildren<QDialog*>(name))
        open->close();
    auto* dialog = new FormDialog(
        parent, Tr::tr("Deal"),
        Tr::tr(
            "The hands that the order on the stage gives, dealt one card at a time from the top."));
    const auto size = static_cast<int>(session.plan().deck.size());
    ChoiceBox* playersBox = addCounter(*dialog, Tr::tr("&Players"), 2, 10, std::min(players, size));
    ChoiceBox* cardsBox =
        addCounter(*dialog, Tr::tr("&Cards each"), 1, 26, std::min(5, size / players));
    auto* hands = new FigureView(session, Tr::tr("Hands"));
    hands->setMinimumHeight(300);
    hands->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    dialog->addRow(hands);
    dialog->notice().hide();
    const auto deal = [playersBox, cardsBox, hands] {
        hands->setFigure(std::make_shared<const HandsFigure>(playersBox->currentData().toUInt(),
                                                             cardsBox->currentData().toUInt()));
    };
    QObject::connect(playersBox, &QComboBox::currentIndexChanged, hands, deal);
    QObject::connect(cardsBox, &QComboBox::currentIndexChanged, hands, deal);
    QObject::connect(&session.playback(), &Playback::moved, hands, deal);
    deal();
    dialog->setObjectName(name);
    resizeOnScreen(*dialog, {560, 520});
    dialog->show();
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
        session.document().reorder(withCardOnTop(deck, findCard(deck, card->text().toStdString())),
                                   Tr::tr("Move Card to Top"));
    });
    dialog->open();
}

void addMove(QWidget* parent, Session& session, const Move& move)
{
    const QString what = Tr::tr("Add Move");
    if (!move.numberTitle()) {
        attempt(parent, Tr::tr("The move was not added."),
                [&] { appendToRoutine(session, Routine({move}), what); });
        return;
    }
    auto* dialog = new FormDialog(parent, translated(move.title()), plainName(move) + '.',
                                  Tr::tr("Add to Routine"));
    const DeckSize size = session.plan().deck.size();
    const QLineEdit* number =
        dialog->addField(translated(*move.numberTitle()),
                         move.number() ? QString::number(*move.number()) : QString::number(size));
    dialog->setAction([&session, move, number, what] {
        const QString typed = number->text().trimmed();
        const bool negative = typed.startsWith('-');
        const auto amount = static_cast<std::int64_t>(
            parseNumber(typed.mid(negative ? 1 : 0).toStdString(), 0, INT64_MAX));
        appendToRoutine(session, Routine({Move(move.name(), negative ? -amount : amount)}), what);
    });
    dialog->open();
}

} // namespace faro::ui
