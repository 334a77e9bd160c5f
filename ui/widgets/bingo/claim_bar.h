#pragma once

#include "tools/bingo_figure.h"

#include <QWidget>

class QLineEdit;

namespace faro::ui {

class BingoCaller;
class ChoiceBox;
class Notice;

/// A box with an item for each BingoWin, in order.
ChoiceBox* makeWinBox();

/// Checks a player's claim, by the number of a printed card or by the numbers on a home-made one.
class ClaimBar : public QWidget {
    Q_OBJECT

public:
    explicit ClaimBar(BingoCaller& caller);

    /// What the board should show of the claim.
    const BingoScene& scene() const { return m_scene; }
    Notice& verdict() { return *m_verdict; }
    void clear();

    /// Whether a field has the focus; and whether it is the one in which Space separates numbers.
    bool isTyping() const;
    bool needsSpaces() const;

    /// The next keys replace the card's number.
    void startCardNumber();

Q_SIGNALS:
    void changed();
    /// Enter has been pressed in a field.
    void finished();

private:
    void showSet();
    void readSet();
    void check();
    void checkCardNumber();
    void checkNumbers();

    BingoCaller& m_caller;
    QLineEdit* m_card;
    QLineEdit* m_set;
    QLineEdit* m_numbers;
    ChoiceBox* m_win;
    Notice* m_verdict;
    BingoScene m_scene;
};

} // namespace faro::ui
