#include "bingo_room.h"

#include "bars/deck_bar.h"
#include "bingo_board.h"
#include "bingo_window.h"
#include "common/notices.h"
#include "display_text.h"
#include "files.h"
#include "kept_work.h"
#include "player_cards_dialog.h"
#include "window/main_window.h"
#include "window/start_and_quit.h"

#include <QMenu>

namespace faro::ui {

BingoRoom::BingoRoom(MainWindow& window) : m_main(window)
{
    window.addRoom(*this);
    // The first copy of Faro takes the game at once, and any other only when the user asks for it.
    if (window.keptWork().isOwner())
        caller();
}

BingoRoom::~BingoRoom() = default;

BingoCaller* BingoRoom::caller()
{
    if (!m_caller && m_file.claim())
        m_caller.emplace(m_file, m_main.session().clock(), m_main.keptWork().problems());
    return m_caller ? &*m_caller : nullptr;
}

void BingoRoom::fillToolsMenu(QMenu& menu)
{
    menu.addAction(Tr::tr("&Bingo Caller"), Qt::CTRL | Qt::Key_B, &m_main, [this] { open(); });
}

PrintChoice BingoRoom::printChoice()
{
    return {Tr::tr("Bingo cards"), Tr::tr("Numbered cards for the players of the Bingo Caller."),
            [this] { askForCards(); }};
}

std::vector<Offer> BingoRoom::findOffers()
{
    if (!m_caller)
        return {};
    BingoCaller& caller = *m_caller;
    std::vector<Offer> offers;
    for (const QString& path : m_file.numberedFiles()) {
        BingoState old;
        if (!readKept(
                path, [&old](const std::string& text) { old = decodeBingo(text); },
                m_main.keptWork().problems()))
            continue;
        // A game with no calls holds nothing but its sets of cards.
        const bool areShared = BingoCaller::shareSetsOf(old);
        if (old.game.calls().empty()) {
            if (areShared)
                QFile::remove(path);
            continue;
        }
        offers.push_back({path, Tr::tr("A second window of Faro left a game of bingo."),
                          Tr::tr("%1 balls have been called.").arg(bingoProgress(old.game)),
                          [this, &caller, path, old](const std::function<void()>& next) {
                              if (attempt(&m_main, Tr::tr("The game was not opened."),
                                          [&] { resume(caller, path, old); }))
                                  next();
                          }});
    }
    return offers;
}

void BingoRoom::resume(BingoCaller& caller, const QString& path, const BingoState& old)
{
    // A game that is under way is stored as an old one, so that it can be offered later.
    const QString aside =
        stateFolder().filePath(QString("1%1-bingo.json").arg(caller.game().seed()));
    if (caller.isUnderWay())
        writePrivateFile(aside, encodeBingo(caller.state()));
    caller.resume(old);
    if (!m_file.flush())
        QFile::remove(path);
}

void BingoRoom::greet()
{
    if (m_caller && m_caller->isUnderWay())
        m_main.deckBar().showRemark(Tr::tr("A game of bingo is waiting, with %1 balls called. "
                                           "Tools ▸ Bingo Caller goes on with it.")
                                        .arg(bingoProgress(m_caller->game())));
}

QStringList BingoRoom::flush()
{
    if (const std::exception_ptr failure = m_file.flush())
        return {Tr::tr("The latest calls of the bingo game could not be kept. %1")
                    .arg(reasonOf(failure))};
    return {};
}

void BingoRoom::open()
{
    if (BingoCaller* owned = caller()) {
        present(*owned);
        reportLostWork(m_main);
        return;
    }
    showProblem(&m_main, Tr::tr("Bingo is open in the first window of Faro."),
                Tr::tr("Go on with the game there, or quit that window and try again."));
}

void BingoRoom::askForCards()
{
    if (BingoCaller* owned = caller()) {
        present(*owned).askForCards();
        return;
    }
    // Cards can still be printed while another copy of Faro has the game.
    openPlayerCardsDialog(&m_main, {}, [this](const CardSet& /*set*/, const QString& remark) {
        m_main.deckBar().showRemark(remark);
    });
}

BingoWindow& BingoRoom::present(BingoCaller& caller)
{
    if (!m_window)
        m_window = std::make_unique<BingoWindow>(caller, m_main.session().clock(), &m_main);
    m_window->show();
    m_window->raise();
    m_window->activateWindow();
    return *m_window;
}

} // namespace faro::ui
