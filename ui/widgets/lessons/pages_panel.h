#pragma once

#include "common/side_panel.h"
#include "lessons/lesson_player.h"

#include <cstddef>
#include <functional>

class QLineEdit;

namespace faro::ui {

class PageForm;
class PageList;

/// The panel in which a lesson is edited. It is shown for as long as that goes on.
class PagesPanel : public SidePanel {
    Q_OBJECT

public:
    PagesPanel(Session& session, LessonPlayer& player);

    /// Shows or hides the panel, which must have been added to its window.
    void showLesson();
    void focusSentence();

Q_SIGNALS:
    void pageWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidgetList build() override;
    QAction* addEdit(const QString& text, const QKeySequence& keys,
                     const std::function<void(std::size_t)>& edit);

    Session& m_session;
    LessonPlayer& m_player;
    QLineEdit* m_title = nullptr;
    PageList* m_list = nullptr;
    PageForm* m_form = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
    QAction* m_delete = nullptr;
};

} // namespace faro::ui
