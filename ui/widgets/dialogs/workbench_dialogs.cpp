#include "dialogs/workbench_dialogs.h"

#include "common/application_setup.h"
#include "common/choice_box.h"
#include "dialogs/list_dialog.h"
#include "display_text.h"
#include "tools/hands_figure.h"
#include "views/figure_view.h"
#include "views/session_frame.h"

#include <faro/number_text.h>
#include <faro/workbench.h>

#include <QLineEdit>

namespace faro::ui {
namespace {

/// The followed card, or else the top one, as it would be typed.
QString suggestedCard(const Session& session)
{
    return frameOf(session).numbering.cardLabel(session.plan().deck,
                                                session.followed().value_or(0));
}

void appendToRoutine(Session& session, const Routine& more, const QString& what)
{
    const std::size_t before = session.plan().routine.moves().size();
    session.document().setRoutine(session.plan().routine.then(more), what);
    session.playback().goTo(before);
}

struct Placing {
    Index card = 0;
    Index from = 0;
    Index to = 0;
    std::string word;
};

Placing placingOf(const Frame& frame, const Snapshot& order, const QString& cardName,
                  const QString& position)
{
    const Index card = frame.numbering.cardNamed(frame.deck, cardName);
    const Index from = order.positionOf(card);
    const Index to = frame.numbering.positionNamed(order.size(), position);
    return {card, from, to, placeCard(order.size(), from, to)};
}

QString placingText(const Frame& frame, const Placing& placing)
{
    const QString start = Tr::tr("After round one, %1 is at position %2.")
                              .arg(frame.cardText(placing.card), frame.positionText(placing.from));
    if (placing.word.empty())
        return start + '\n' + Tr::tr("It needs no more shuffles.");
    return start + '\n'
           + Tr::tr("The shortest way to %1 is %2 (I is an in-shuffle, O an out-shuffle).")
                 .arg(frame.positionText(placing.to), QString::fromStdString(placing.word));
}

std::optional<std::int64_t> numberIn(const QLineEdit* field)
{
    const QString typed = field->text().trimmed();
    if (typed.isEmpty())
        return {};
    const bool negative = typed.startsWith('-');
    const auto amount = static_cast<std::int64_t>(
        parseNumber(typed.mid(negative ? 1 : 0).toStdString(), 0, INT64_MAX));
    return negative ? -amount : amount;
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

void askWhereToPlace(QWidget* parent, Session& session, const Snapshot& order)
{
    auto* dialog = new FormDialog(parent, Tr::tr("Place a Card"),
                                  Tr::tr("Finds the fewest in- and out-shuffles that take a card "
                                         "to a position, from where the routine leaves it."),
                                  Tr::tr("Add to Routine"));
    const QLineEdit* card = dialog->addField(Tr::tr("&Card"), suggestedCard(session));
    const QLineEdit* position =
        dialog->addField(Tr::tr("&Position"), QString::number(session.plan().deck.size() / 2 + 1));
    const Frame frame = frameOf(session);
    const auto work = [=] { return placingOf(frame, order, card->text(), position->text()); };
    dialog->setPreview([frame, work] { return placingText(frame, work()); });
    dialog->setAction([&session, work] {
        const Placing placing = work();
        if (!placing.word.empty())
            appendToRoutine(session, parseRoutine(placing.word), Tr::tr("Place a Card"));
        session.follow(placing.card);
    });
    dialog->open();
}

} // namespace

void openPlaceDialog(QWidget* parent, Session& session)
{
    session.withOrder(
        session.plan().routine.moves().size(), [](const Snapshot& order) { return order; },
        [parent, &session](const Snapshot& order) { askWhereToPlace(parent, session, order); });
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
        const Numbering numbering = frameOf(session).numbering;
        session.document().reorder(
            withCardOnTop(numbering.labelled(deck),
                          static_cast<Card>(numbering.cardNamed(deck, card->text()))),
            Tr::tr("Move Card to Top"));
    });
    dialog->open();
}

void addMove(QWidget* parent, Session& session, const Move& move)
{
    const QString what = Tr::tr("Add Move");
    if (move.parameters().empty()) {
        attempt(parent, Tr::tr("The move was not added."),
                [&] { appendToRoutine(session, Routine({move}), what); });
        return;
    }
    auto* dialog = new FormDialog(parent, translated(move.title()), plainName(move) + '.',
                                  Tr::tr("Add to Routine"));
    std::vector<const QLineEdit*> fields;
    for (const Parameter& parameter : move.parameters()) {
        QLineEdit* field = dialog->addField(
            translated(parameter.title),
            parameter.ifAbsent ? QString() : QString::number(parameter.suggestion));
        field->setPlaceholderText(parameter.ifAbsent ? translated(*parameter.ifAbsent) : QString());
        fields.push_back(field);
    }
    dialog->setAction([&session, move, fields, what] {
        Move::Numbers numbers;
        std::ranges::transform(fields, numbers.begin(), numberIn);
        appendToRoutine(session, Routine({Move::withNumbers(move.name(), numbers)}), what);
    });
    dialog->open();
}

} // namespace faro::ui
