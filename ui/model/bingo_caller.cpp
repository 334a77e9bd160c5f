#include "bingo_caller.h"

#include "files.h"

#include <QRandomGenerator>

#include <algorithm>

namespace faro::ui {

BingoCaller::BingoCaller(Clock clock, QObject* parent)
    : QObject(parent), m_clock(std::move(clock)),
      m_state{BingoGame(75, BingoDraw::fair, QRandomGenerator::system()->generate64())}
{
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &BingoCaller::tick);
    try {
        if (const std::string text = readState(m_file.path()); !text.empty())
            m_state = decodeBingo(text);
    } catch (const std::exception& error) {
        m_problem = std::make_exception_ptr(
            FileError(message("The last game could not be brought back. %1 Its file is kept as %2.",
                              error.what(), setAside(m_file.path()).toStdString())));
    }
}

void BingoCaller::call()
{
    if (m_lastCall && m_clock() - *m_lastCall < std::chrono::milliseconds(500))
        return;
    m_state.game.call();
    m_lastCall = m_timerStart = m_clock();
    if (game().isOver())
        m_timer.stop();
    save();
}

void BingoCaller::undoCall()
{
    m_timer.stop();
    m_state.game.takeBack();
    save();
}

CardSet BingoCaller::cards() const
{
    const auto found = m_state.sets.find(game().balls());
    return found == m_state.sets.end() ? CardSet{} : found->second;
}

void BingoCaller::setCards(int balls, const CardSet& cards)
{
    m_state.sets[balls] = cards;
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
    return std::max(0.0, m_state.interval - (m_clock() - m_timerStart).count());
}

void BingoCaller::startNew(int balls, BingoDraw draw)
{
    m_timer.stop();
    m_state.game = BingoGame(balls, draw, QRandomGenerator::system()->generate64());
    save();
}

void BingoCaller::setTimed(bool timed)
{
    m_timerStart = m_clock();
    if (timed && !game().isOver())
        m_timer.start();
    else
        m_timer.stop();
    Q_EMIT changed();
}

void BingoCaller::setInterval(int seconds)
{
    m_state.interval = seconds;
    save();
}

void BingoCaller::tick()
{
    if (secondsLeft() == 0.0)
        call();
    else
        Q_EMIT ticked();
}

void BingoCaller::save()
{
    try {
        writeFile(m_file.path(), encodeBingo(m_state));
        m_problem = nullptr;
    } catch (const FileError&) {
        m_problem = std::current_exception();
    }
    Q_EMIT changed();
}

} // namespace faro::ui
