#include "lessons/lesson_player.h"

#include "files.h"
#include "presses.h"

#include <QDir>
#include <QGuiApplication>

#include <algorithm>

namespace faro::ui {

std::vector<Contents> builtInLessons()
{
    const auto translate = [](QString& text) {
        text = QCoreApplication::translate("Lesson", text.toUtf8().constData());
    };
    std::vector<Contents> lessons;
    const QFileInfoList files = QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name);
    for (const QFileInfo& file : files) {
        Contents& lesson =
            lessons.emplace_back(decodeContents(readFile(file.filePath()).toStdString()));
        translate(lesson.title);
        for (Page& page : lesson.pages)
            translate(page.sentence);
    }
    return lessons;
}

LessonPlayer::LessonPlayer(Session& session) : m_session(session)
{
    connect(&session.playback(), &Playback::moved, this, &LessonPlayer::turnOnArrival);
    connect(&session, &Session::planChanged, this, [this] { m_turnsOnArrival = false; });
    connect(&session.lesson(), &Document::stateChanged, this, &LessonPlayer::followLesson);
    connect(&session, &Session::documentChanged, this, &LessonPlayer::startPage);
    startPage();
}

bool LessonPlayer::canGoOn() const
{
    if (!m_session.isInLesson())
        return m_session.playback().canGoOn();
    return !isLastPage() || m_presses < m_stops;
}

bool LessonPlayer::canGoBack() const
{
    if (!m_session.isInLesson())
        return m_session.playback().canGoBack();
    return lesson().page > 0 || m_presses > 0;
}

void LessonPlayer::goOn()
{
    if (!m_session.isInLesson()) {
        m_session.playback().next();
    } else if (m_presses < m_stops) {
        show(m_index, m_reached);
        m_presses = std::min(m_presses + 1, m_stops);
        Q_EMIT changed();
        Q_EMIT turned();
        m_session.whenReady([this] { playOn(); });
    } else if (m_presses > 0 && m_session.playback().isMoving() && !m_turnsOnArrival) {
        show(m_index, m_reached); // The class has yet to see how it ends.
    } else if (!isLastPage()) {
        turnTo(m_index + 1);
    }
}

void LessonPlayer::goBack()
{
    if (!m_session.isInLesson())
        m_session.playback().previous();
    else if (canGoBack())
        turnTo(m_index - (m_presses > 0 ? 0 : 1));
}

QString LessonPlayer::progressText() const
{
    return tr("%1 of %2").arg(lesson().page + 1).arg(lesson().contents.pages.size());
}

void LessonPlayer::turnTo(std::size_t page)
{
    show(page, withPageKept(lesson()).contents.pages.at(page).opening);
    startPage();
}

void LessonPlayer::show(std::size_t index, const Stop& at)
{
    m_turnsOnArrival = false;
    Q_EMIT aboutToTurn();
    m_session.lesson().turnTo(index, at);
}

void LessonPlayer::startPage()
{
    m_index = lesson().page;
    m_page = page();
    m_presses = 0;
    m_stops = page().plays == Plays::nothing ? 0 : page().presses;
    m_reached = page().opening;
    m_turnsOnArrival = false;
    Q_EMIT changed();
    Q_EMIT turned();
    if (m_stops > 0) {
        m_session.whenReady([this] {
            m_stops = stops().size();
            Q_EMIT changed();
        });
    }
}

void LessonPlayer::followLesson()
{
    // An edit or an Undo may have changed the page, or have shown another.
    if (m_session.isInLesson() && (m_index != lesson().page || m_page != page()))
        startPage();
    else
        Q_EMIT changed();
}

std::vector<Stop> LessonPlayer::stops() const
{
    return stopsOf(page(), m_session.run(), m_session.playback().pinned());
}

void LessonPlayer::playOn()
{
    const std::vector<Stop> all = stops();
    m_stops = all.size();
    m_presses = std::min(m_presses, m_stops);
    if (m_presses == 0)
        return;
    m_reached = all[m_presses - 1];
    if (m_session.view().panes == PanesShown::tab)
        m_session.playback().playThrough({m_reached.moves, 0}); // No cards are in view to wait for.
    else
        m_session.playback().playTo(m_reached);
    m_turnsOnArrival =
        m_presses == m_stops && !isLastPage()
        && goesOnFrom(lesson().contents.pages[m_index + 1], page(), m_reached, m_session.run());
    turnOnArrival();
}

void LessonPlayer::turnOnArrival()
{
    // An open dialog is about the deck that it was opened on, so the page then waits for a press.
    if (m_turnsOnArrival && m_session.playback().restsAt(m_reached)
        && !QGuiApplication::modalWindow())
        turnTo(m_index + 1);
}

} // namespace faro::ui

#include "moc_lesson_player.cpp"
