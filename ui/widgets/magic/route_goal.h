#pragma once

#include "frame.h"
#include "session.h"

#include <faro/route.h>

#include <QObject>

#include <optional>
#include <vector>

class QCheckBox;
class QLineEdit;

namespace faro::ui {

class ChoiceBox;
class FormDialog;

/// The rows of Find a Route that say where the cards should end.
class RouteGoal : public QObject {
    Q_OBJECT

public:
    /// Adds the rows to `dialog`. `order` is the one on the stage. If `first` is given, it is
    /// offered first, under its name.
    RouteGoal(FormDialog& dialog, Session& session, Snapshot order,
              const std::optional<NamedDeck>& first);

    /// One card that goes to a position by perfect shuffles, which needs no search.
    struct Placing {
        Index card = 0;
        Index from = 0;
        Index to = 0;
    };

    void chooseOneCard();
    bool isOneCard() const { return kind() == Kind::oneCard; }

    /// These read the fields, and throw InputError. The first is for one card, and the second for
    /// every other goal.
    Placing placing() const;
    RouteRequest request();

Q_SIGNALS:
    void changed();

private:
    /// The goals that follow the stacks, in the order of the list.
    enum class Kind { oneCard, positions, dealer, list, stack };

    void offerGoals(const std::optional<NamedDeck>& first);
    Kind kind() const;
    void showFields();
    std::vector<std::string> namedCards() const;
    RouteRequest requestForDealer();
    Target target() const;

    FormDialog& m_dialog;
    Session& m_session;
    Frame m_frame;
    Snapshot m_order;
    std::optional<Deck> m_deck; ///< In that order, unless it is too large to search.
    std::vector<Deck> m_stacks;
    ChoiceBox* m_goal;
    QLineEdit* m_list = nullptr;
    QLineEdit* m_card = nullptr;
    QLineEdit* m_position = nullptr;
    QLineEdit* m_cards = nullptr;
    QLineEdit* m_positions = nullptr;
    QLineEdit* m_players = nullptr;
    QLineEdit* m_cardsEach = nullptr;
    QCheckBox* m_anyOrder;
};

} // namespace faro::ui
