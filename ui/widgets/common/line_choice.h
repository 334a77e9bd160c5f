#pragma once

#include <QWidget>

class QLabel;
class QSpinBox;

namespace faro::ui {

/// A box for the number of a line, with the words of that line beside it.
class LineChoice : public QWidget {
    Q_OBJECT

public:
    explicit LineChoice(const QString& name);

    /// Offers the lines of `text`, and shows `line`, or the last if there are fewer.
    void showLine(const QString& text, std::size_t line);

    std::size_t line() const;

Q_SIGNALS:
    /// Emitted when the user has changed the line.
    void chosen();

private:
    void showWords();

    QSpinBox* m_number;
    QLabel* m_words;
    QString m_text;
};

} // namespace faro::ui
