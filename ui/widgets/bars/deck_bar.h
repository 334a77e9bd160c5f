#pragma once

#include "common/notices.h"
#include "session.h"

#include <QWidget>

#include <array>
#include <optional>

class QBoxLayout;
class QPushButton;

namespace faro::ui {

class CardsBox;
class CountLabel;
class RoutineField;
class SizeField;

/// The window's top row, which holds the deck and routine fields, the Shuffle button and the cycle
/// count. A note goes beside the labels if it fits there, so that the stage need not move. A longer
/// note, or an input error, takes a line below the fields for as long as it is shown.
class DeckBar : public QWidget {
    Q_OBJECT

public:
    explicit DeckBar(Session& session);

    /// Pauses if the deck is playing. Otherwise applies what has been typed and, if that is valid,
    /// starts playing.
    void shuffle();

    /// Applies the text that is still being typed in the fields. Returns false if it is invalid.
    bool readTyping();

    /// Returns the reason why the typed text was refused, or an empty string if it was not.
    QString refusal() const { return m_refused ? m_refused->accessibleDescription() : QString(); }

    /// Does the same, but goes on with the present size if the typed one is no size at all.
    bool readRoutine();

    /// Shows `reason` as an error, in place of the note.
    void showRefusal(const QString& reason);

    /// Shows `remark` in place of the note. An empty remark takes away an earlier one.
    void showRemark(const QString& remark);

    /// Shows the document's values in the fields, replacing anything that was being typed.
    void showPlan();

    /// Returns the fields for the size and the routine, for Present to show in a bar of its own.
    /// They go on working as they do here.
    std::array<QWidget*, 2> lendFields();
    void takeFieldsBack();

    void newSeed();
    void focusSize();
    void focusRoutine();
    CountLabel& countLabel() { return *m_count; }

Q_SIGNALS:
    /// Emitted when the user has finished with a field, as by pressing Enter, so that the stage can
    /// take the keyboard focus.
    void finished();

    /// Emitted when Why? is clicked: `why` is true to show the reason, and false to go back.
    void whyToggled(bool why);

    /// Emitted with each remark or refusal, and with an empty text when that is over. It is for
    /// whatever stands in for the bar while it is hidden.
    void told(const QString& text, faro::ui::Notice::Tone tone);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    DeckSize typedSize() const;
    /// Makes the size and the typed or `chosen` routine one edit, so that they are judged together.
    bool applyFields(DeckSize size, const std::optional<Routine>& chosen = {});
    void usePlayingCards();
    void useDeck(const Deck& deck);
    /// Makes `move` the whole routine. If that would replace work, it
    /// first asks whether to add the move instead.
    void offerMove(const Move& chosen);
    void useMove(const Move& move);
    void showCards();
    void showWhy();
    void stepSize(int change);

    /// Runs `edit`. If it throws InputError, shows the reason under `field` and returns false.
    bool tryEdit(QWidget* field, const std::function<void()>& edit);

    void fadeStaleCount();
    void showNote();
    void say(const QString& text, Notice::Tone tone = Notice::Tone::muted);
    void placeNotice();

    Session& m_session;
    SizeField* m_size;
    CardsBox* m_cards;
    RoutineField* m_routine;
    QPushButton* m_shuffle;
    CountLabel* m_count;
    Notice* m_notice;
    QPushButton* m_why;
    QPushButton* m_newSeed;
    QLabel* m_lastLabel = nullptr;
    QBoxLayout* m_besideLabels;
    QBoxLayout* m_belowFields;
    QWidget* m_refused = nullptr;
};

} // namespace faro::ui
