#include "magic/workbench_dialogs.h"

#include "common/application_setup.h"
#include "common/choice_box.h"
#include "dialogs/list_dialog.h"
#include "display_text.h"
#include "magic/hands_figure.h"
#include "step_editing.h"
#include "views/figure_view.h"

#include <faro/workbench.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace faro::ui {
namespace {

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

void openSetUpDialog(QWidget* parent, Session& session)
{
    const QString routine = QString::fromStdString(toString(session.plan().routine())).left(80);
    const auto named = std::make_shared<std::vector<Position>>();
    const auto start = [&session, named](const Deck& deck) {
        Plan plan = session.document().withDeck(deck);
        if (plan.marks.empty()) // The user's own marks are kept.
            plan.marks.assign(named->begin(), named->end());
        session.document().edit(std::move(plan), Tr::tr("Find the Set-up"));
    };
    auto* dialog =
        new ListDialog(parent, Tr::tr("Find the Set-up"),
                       Tr::tr("Finds the order to start from, if you perform “%1” once. For other "
                              "moves, first choose Magic ▸ Steps. Type the order that it should "
                              "end in, top card first, or the name of a stack. Type ? for a card "
                              "that does not matter; one ? at the end covers all the rest.")
                           .arg(routine),
                       Tr::tr("Start from This Set-up"), start);
    QObject::connect(dialog, &ListDialog::cardsNamed,
                     [named](const std::vector<Position>& places) { *named = places; });
    dialog->readAsEndOf(session.plan());
    dialog->setOwnStacks(session.myDecks().all());
    dialog->setList(session.plan().deck);
    dialog->open();
}

void openDealDialog(QWidget* parent, Session& session, std::optional<int> players)
{
    const QString name = "deal";
    for (QDialog* open : parent->findChildren<QDialog*>(name))
        open->close();
    auto* dialog =
        new FormDialog(parent, Tr::tr("Deal"),
                       Tr::tr("The deck on the stage is dealt from the top, one card at a time."),
                       Tr::tr("Add the Deal as a Step"));
    dialog->nameCloseButton(Tr::tr("Close"));
    const auto size = static_cast<int>(session.plan().deck.size());
    const int seats = std::min(players.value_or(session.settings().players), size);
    ChoiceBox* playersBox = addCounter(*dialog, Tr::tr("&Players"), 2, mostPlayers, seats);
    ChoiceBox* cardsBox =
        addCounter(*dialog, Tr::tr("&Cards each"), 1, mostCardsEach,
                   std::min(players ? 5 : session.settings().cardsEach, size / seats));
    auto* hands = new FigureView(session, Tr::tr("Hands"));
    hands->setMinimumHeight(300);
    hands->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    dialog->addRow(hands);
    const auto deal = [playersBox, cardsBox, hands] {
        hands->setFigure(std::make_shared<const HandsFigure>(playersBox->currentData().toUInt(),
                                                             cardsBox->currentData().toUInt()));
    };
    const auto remember = [&session, playersBox, cardsBox] {
        Settings settings = session.settings();
        settings.players = playersBox->currentData().toInt();
        settings.cardsEach = cardsBox->currentData().toInt();
        session.setSettings(settings);
    };
    for (const ChoiceBox* box : {playersBox, cardsBox}) {
        QObject::connect(box, &QComboBox::currentIndexChanged, hands, deal);
        QObject::connect(box, &QComboBox::currentIndexChanged, hands, remember);
    }
    dialog->setAction([&session, playersBox, cardsBox] {
        const Move move = Move::withNumbers(
            "deal", {playersBox->currentData().toInt(), cardsBox->currentData().toInt()});
        addStepsAt(session, session.playback().step(), Routine({move}), Tr::tr("Add the Deal"));
    });
    deal();
    dialog->setObjectName(name);
    resizeOnScreen(*dialog, {560, 520});
    dialog->show();
}

} // namespace faro::ui
