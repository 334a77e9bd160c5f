#pragma once

#include <faro/move.h>

#include <QWidget>

#include <utility>
#include <vector>

class QCheckBox;
class QLabel;
class QPushButton;

namespace faro::ui {

class ChoiceBox;

/// The moves that a route may use, and how many steps it may have. One line names the moves, and
/// the ticks that choose them are folded away beneath it.
class RouteChoices : public QWidget {
    Q_OBJECT

public:
    RouteChoices();

    std::vector<Move> moves() const;
    unsigned steps() const;

    void unfold();

Q_SIGNALS:
    void changed();
    void folded();

private:
    QWidget* makeTicks();
    void showSummary();

    QLabel* m_summary;
    QPushButton* m_fold;
    ChoiceBox* m_steps;
    std::vector<std::pair<Move, QCheckBox*>> m_ticks;
};

} // namespace faro::ui
