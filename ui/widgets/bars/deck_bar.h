#pragma once

#include "session.h"

#include <QWidget>

class QPushButton;

namespace faro::ui {

class CardsBox;
class CountLabel;
class Notice;
class RoutineField;
class SizeField;

/// The top row: the deck, the routine, Shuffle and the count, over a line for notes and refusals.
class DeckBar : public QWidget {
    Q_OBJECT

public:
    explicit DeckBar(Session& session);

    /// Reads what has been typed and, unless that is refused, plays or pauses.
    void shuffle();

    /// Reads what is still being typed in the fields. False if that is refused.
    bool readTyping() { return readSize() && readRoutine(); }

    /// Why the typing was refused, if it was.
    QString refusal() const { return m_refused ? m_refused->accessibleDescription() : QString(); }

    /// Reads the routine alone. False if that is refused.
    bool readRoutine();

    /// On the line for notes.
    void showRefusal(const QString& reason);

    void showRemark(const QString& remark);

    /// Puts the document back in the fields, in place of anything that was being typed.
    void showPlan();

    void newSeed();
    void focusSize();
    void focusRoutine();
    CountLabel& countLabel() { return *m_count; }

Q_SIGNALS:
    /// A field has been finished with Enter, so the keys are free for the stage.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool readSize();
    void useDeck(const Deck& deck);
    void resizeDeck(DeckSize size);
    /// Asks first, if it would replace more than one plain step.
    void offerMove(const Move& move);
    void useMove(const Move& move);
    void showCards();
    void stepSize(int change);

    /// Runs `edit`. If that throws, gives the reason under `field` and returns false.
    bool tryEdit(QWidget* field, const std::function<void()>& edit);

    void showNote();

    Session& m_session;
    SizeField* m_size;
    CardsBox* m_cards;
    RoutineField* m_routine;
    QPushButton* m_shuffle;
    CountLabel* m_count;
    Notice* m_notice;
    QPushButton* m_newSeed;
    QWidget* m_refused = nullptr;
};

} // namespace faro::ui
