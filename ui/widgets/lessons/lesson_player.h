#pragma once

#include "session.h"

#include <QObject>

#include <cstddef>
#include <vector>

namespace faro::ui {

/// Reads the lessons of resources/lessons, in the order of their files' names, and translates them.
std::vector<Contents> builtInLessons();

/// Turns the pages of the session's lesson, and plays what each press asks for.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    explicit LessonPlayer(Session& session);

    /// Puts back the scene of the page, and plays to its next stop. After the last stop it turns
    /// the page. With no lesson open, this is Next.
    void goOn();

    /// Goes back to the start of the page, or from there to the page before. With no lesson open,
    /// this is Previous.
    void goBack();

    /// Shows a page from its start.
    void turnTo(std::size_t page);
    bool canGoOn() const;
    bool canGoBack() const;

    /// Returns text such as "3 of 5".
    QString progressText() const;

Q_SIGNALS:
    /// Emitted before a page takes the place of what is on the screen.
    void aboutToTurn();

    /// Emitted when the lesson has changed in any way, and when it has been opened or left.
    void changed();
    /// Emitted when a page has been shown from its start, and at each press that plays.
    void turned();

private:
    const DocumentState& lesson() const { return m_session.lesson().state(); }
    const Page& page() const { return m_session.lesson().page(); }
    bool isLastPage() const { return lesson().page + 1 == lesson().contents.pages.size(); }
    void show(std::size_t index, const Stop& at);
    void startPage();
    void followLesson();
    std::vector<Stop> stops() const;
    void playOn();
    void turnOnArrival();

    Session& m_session;
    std::size_t m_index = 0;   ///< The page that is being played.
    Page m_page;               ///< That page, as it was when it started.
    std::size_t m_presses = 0; ///< How many of its stops have been played, or are being.
    std::size_t m_stops = 0;   ///< How many it has. Until its runs are ready, this may be too many.
    Stop m_reached;            ///< The last of those that have been played, or else the opening.
    bool m_turnsOnArrival = false;
};

} // namespace faro::ui
