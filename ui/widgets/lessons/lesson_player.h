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

    /// Puts back the scene of the page, and plays to its next stop. The page turns when the cards
    /// reach its last stop, or at once if they are already on their way there. With no lesson open,
    /// this is Next.
    void goOn();

    /// Goes back to the start of the page, or from there to the page before. With no lesson open,
    /// this is Previous.
    void goBack();

    bool canGoOn() const;
    bool canGoBack() const;

    /// Returns text such as "3 of 5".
    QString progressText() const;

Q_SIGNALS:
    /// Emitted before a page takes the place of what is on the screen.
    void aboutToTurn();

    /// Emitted when a page has been shown, and when a lesson has been opened or left.
    void changed();

private:
    const DocumentState& lesson() const { return m_session.lesson().state(); }
    const Page& page() const { return m_session.lesson().page(); }
    bool isLastPage() const { return lesson().page + 1 == lesson().contents.pages.size(); }
    void show(std::size_t index, std::size_t presses);
    void turnOnArrival();

    Session& m_session;
    std::size_t m_presses = 0; ///< How many of the page's stops have been played, or are being.
    bool m_turnsOnArrival = false;
};

} // namespace faro::ui
