#pragma once

#include "steps/steps_model.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QListView;
class QMenu;
class QPushButton;

namespace faro::ui {

class Notice;

/// The routine's steps, beside the stage. It appears by itself for a routine that has several.
class StepsPanel : public QWidget {
    Q_OBJECT

public:
    explicit StepsPanel(Session& session);

    /// Ticked while it is shown.
    QAction* toggleAction() const { return m_toggle; }
    /// Change, Repeat, Move Up, Move Down and Delete, for the chosen step.
    const QList<QAction*>& stepActions() const { return m_stepActions; }
    /// Offers these under the list too, each by the short name that is its data.
    void setTools(const QList<QAction*>& tools) { m_tools = tools; }

    /// Shows or hides itself, as the routine now asks. It must be in its window.
    void followPlan();

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActions();
    void build();
    QLayout* makeButtons();

    void showPlayhead();
    void showEnding();
    void chooseRow(int row);
    void edit(const std::function<void(std::size_t)>& change);

    Session& m_session;
    QAction* m_toggle;
    QList<QAction*> m_stepActions;
    QList<QAction*> m_tools;
    bool m_hadSeveral = false;
    bool m_isKeptOpen = false;  ///< The user opened it, or has worked in it.
    bool m_isFollowing = false; ///< The list is being set from the playhead.
    Count m_shownStep;
    StepsModel* m_model = nullptr;
    QListView* m_list = nullptr;
    QCheckBox* m_repeat = nullptr;
    Notice* m_ending = nullptr;
};

} // namespace faro::ui
