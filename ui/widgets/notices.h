#pragma once

#include <QLabel>

#include <exception>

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

/// A message box that does not wait to be closed.
void showProblem(QWidget* parent, const QString& what, const QString& why);

/// Runs `action`. If that throws, shows why and returns false.
bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& action);

QString plainToolTip(const QString& text);

} // namespace faro::ui
