#pragma once

#include "common/side_panel.h"
#include "magic/steps_model.h"

#include <functional>

class QCheckBox;
class QListView;
class QMenu;
class QPushButton;

namespace faro::ui {

class Notice;

/// The panel beside the stage and the tabs that lists the routine's steps. It appears automatically
/// when the routine has more than one.
class StepsPanel : public SidePanel {
    Q_OBJECT

public:
    explicit StepsPanel(Session& session);

    /// Returns the action that shows and hides the panel. It is checked while the panel is shown.
    QAction* toggleAction() const { return m_toggle; }

    /// Shows or hides the panel to suit the scene. The panel must already have been added
    /// to its window.
    void showScene();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActions();
    QWidgetList build() override;
    QLayout* makeButtons();

    void showPlayhead();
    void showEnding();
    void chooseRow(int row);
    void edit(const std::function<void(std::size_t)>& change);

    Session& m_session;
    QAction* m_toggle;
    QList<QAction*> m_stepActions; ///< These act on the chosen step.
    bool m_isFollowing = false; ///< True while the list's selection is being set from the playhead.
    Count m_shownStep;
    StepsModel* m_model = nullptr;
    QListView* m_list = nullptr;
    QCheckBox* m_repeat = nullptr;
    Notice* m_ending = nullptr;
};

} // namespace faro::ui
