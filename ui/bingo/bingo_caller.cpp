#include "bingo_caller.h"

#include "files.h"

#include <QRandomGenerator>

#include <algorithm>

namespace faro::ui {

BingoCaller::BingoCaller(KeptFile& file, Clock& clock, std::vector<LostWork>& problems)
    : m_clock(clock), m_file(file),
      m_state{BingoGame(75, BingoDraw::fair, QRandomGenerator::system()->generate64())}
{
    connect(&clock, &Clock::ticked, this, &BingoCaller::tick);
    readKept(
        file.path(), [this](const std::string& text) { m_state = decodeBingo(text); }, problems);
    checkCardSets(problems);
    shareSetsOf(m_state);
}

bool BingoCaller::shareSetsOf(const BingoState& state)
{
    try {
        for (const auto& [balls, set] : state.sets) {
            if (set.count > 0)
                recordCardSet(set);
        }
        return true;
    } catch (const std::exception&) {
        return false; // The game's own file still has them.
    }
}

void BingoCaller::resume(const BingoState& state)
{
    m_isTimed = false;
    m_state = state;
    save();
}

void BingoCaller::call()
{
    if (m_lastCall && m_clock.now() - *m_lastCall < std::chrono::milliseconds(500))
        return;
    m_state.game.call();
    m_lastCall = m_timerStart = m_clock.now();
    if (game().isOver())
        m_isTimed = false;
    save();
}

void BingoCaller::undoCall()
{
    m_isTimed = false;
    m_state.game.takeBack();
    save();
}

std::optional<CardSet> BingoCaller::cards() const
{
    const auto chosen = m_state.sets.find(game().balls());
    for (const CardSet& made : madeCardSets(game().balls())) {
        if (chosen == m_state.sets.end()
            || (made.seed == chosen->second.seed && made.count > chosen->second.count))
            return made;
    }
    return chosen == m_state.sets.end() ? std::nullopt : std::optional(chosen->second);
}

void BingoCaller::useCards(const CardSet& cards)
{
    m_state.sets[cards.balls] = cards;
    save();
}

void BingoCaller::setWin(BingoWin win)
{
    m_state.win = win;
    save();
}

std::optional<double> BingoCaller::secondsLeft() const
{
    if (!isTimed())
        return {};
    return std::max(0.0, m_state.interval - (m_clock.now() - m_timerStart).count());
}

void BingoCaller::startNew(int balls, BingoDraw draw, BingoWin win)
{
    m_state.win = win;
    m_isTimed = false;
    m_state.game = BingoGame(balls, draw, QRandomGenerator::system()->generate64());
    save();
}

void BingoCaller::setTimed(bool timed)
{
    m_timerStart = m_clock.now();
    m_isTimed = timed && !game().isOver();
    if (m_isTimed)
        m_clock.requestTick();
    Q_EMIT changed();
}

void BingoCaller::setInterval(int seconds)
{
    m_state.interval = seconds;
    save();
}

void BingoCaller::tick()
{
    // The clock ticks at every frame while the stage moves, and the board needs far fewer.
    if (m_isTimed && m_clock.now() >= m_nextTick) {
        m_nextTick = m_clock.now() + std::chrono::milliseconds(100);
        if (secondsLeft() == 0.0)
            call();
        else
            Q_EMIT ticked();
    }
    if (m_isTimed)
        m_clock.requestTick(std::max(Seconds(), m_nextTick - m_clock.now()));
}

void BingoCaller::save()
{
    // The set that is in play must not change when another copy of Faro makes a newer one.
    if (const std::optional<CardSet> set = cards())
        m_state.sets[set->balls] = *set;
    m_file.keep([state = m_state] { return encodeBingo(state); });
    m_problem = m_file.flush();
    Q_EMIT changed();
}

} // namespace faro::ui

#include "moc_bingo_caller.cpp"
