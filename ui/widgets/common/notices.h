#pragma once

#include <QLabel>
#include <QMessageBox>

#include <exception>
#include <functional>

// Telling the user things. Qt guesses that text is HTML, so all of these insist that it is plain.
namespace faro::ui {

/// A label that wraps, and whose colour goes with its tone in light and dark.
class Notice : public QLabel {
    Q_OBJECT

public:
    enum class Tone { muted, plain, good, bad };

    explicit Notice(const QString& text = {}, Tone tone = Tone::muted);

    void say(const QString& text, Tone tone = Tone::muted);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
};

/// The translated reason for an InputError or a FileError; for any other error, what it says.
QString reasonOf(const std::exception_ptr& error);

/// A button of a question, and what it does.
struct Answer {
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
    std::function<void()> act{};
};

/// A message box that does not wait to be closed. The first answer is the default.
void ask(QWidget* parent, const QString& what, const QString& why, const QList<Answer>& answers);

/// A message box with nothing to choose.
void showProblem(QWidget* parent, const QString& what, const QString& why);

/// Shows the busy cursor while it lives, for work that holds the window.
class BusyCursor {
public:
    BusyCursor();
    ~BusyCursor();
    Q_DISABLE_COPY_MOVE(BusyCursor)
};

/// Runs `action` under the busy cursor. If that throws, shows why and returns false.
bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& action);

QString plainToolTip(const QString& text);

} // namespace faro::ui
