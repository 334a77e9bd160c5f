#include "lessons/lesson_player.h"

#include "files.h"

#include <QDir>
#include <QGuiApplication>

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
    connect(&session, &Session::documentChanged, this, [this] {
        m_presses = 0;
        Q_EMIT changed();
    });
}

bool LessonPlayer::canGoOn() const
{
    if (!m_session.isInLesson())
        return m_session.playback().canGoOn();
    return !isLastPage() || m_presses < page().stops.size();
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
    } else if (m_presses < page().stops.size()) {
        show(lesson().page, m_presses);
        const Stop stop = page().stops[m_presses++];
        Q_EMIT changed();
        m_session.whenReady([this, stop, &playback = m_session.playback()] {
            if (m_session.view().panes == PanesShown::tab)
                playback.playThrough({stop.moves, 0}); // No cards are in view to wait for.
            else
                playback.playTo(stop);
            m_turnsOnArrival = m_presses == page().stops.size() && !isLastPage();
            turnOnArrival();
        });
    } else if (!isLastPage()) {
        show(lesson().page + 1, 0);
    }
}

void LessonPlayer::goBack()
{
    if (!m_session.isInLesson())
        m_session.playback().previous();
    else if (canGoBack())
        show(lesson().page - (m_presses > 0 ? 0 : 1), 0);
}

QString LessonPlayer::progressText() const
{
    return tr("%1 of %2").arg(lesson().page + 1).arg(lesson().contents.pages.size());
}

void LessonPlayer::show(std::size_t index, std::size_t presses)
{
    m_turnsOnArrival = false;
    Q_EMIT aboutToTurn();
    m_presses = presses;
    const Page& wanted = lesson().contents.pages[index];
    m_session.lesson().turnTo(index, presses == 0 ? wanted.opening : wanted.stops[presses - 1]);
    Q_EMIT changed();
}

void LessonPlayer::turnOnArrival()
{
    // The playhead also moves when the user tries something else, and then the page stays.
    if (!m_turnsOnArrival || !m_session.isInLesson() || page().stops.empty()
        || m_session.plan() != page().scene.plan)
        return;
    // An open dialog is about the deck that it was opened on, so the page then waits for a press.
    if (m_session.playback().restsAt(page().stops.back()) && !QGuiApplication::modalWindow())
        show(lesson().page + 1, 0);
}

} // namespace faro::ui

#include "moc_lesson_player.cpp"
