#pragma once

#include "source.h"
#include "table_preview.h"

#include <QWidget>

#include <optional>

class QGridLayout;
class QPushButton;
class QTableWidget;

namespace faro::ui {

class ChoiceBox;
class LineChoice;

/// Boxes that answer the Questions thrown while a list or table is read, above a preview of
/// the first rows of any table. Each box is visible only if it has a choice to offer.
class ReadingChoices : public QWidget {
    Q_OBJECT

public:
    /// What is being read. For a test table the user chooses two columns, and is never asked
    /// whether the first row is a header.
    enum class Subject { list, testTable };

    explicit ReadingChoices(Subject subject = Subject::list);

    const Choices& choices() const { return m_choices; }

    /// Clears the answers, ready for a new source.
    void reset();

    /// Shows how the source was read. `hasHeader` says whether a plain list was found to have a
    /// header.
    void showReading(const std::optional<TablePreview>& table, std::optional<bool> hasHeader = {});

    /// Offers a choice among the lines of `text`, whose items begin on `firstLine`. If the text has
    /// only one line, the choice is hidden. Call this after showReading.
    void showLines(const QString& text, std::size_t firstLine);

    /// If a question about lines is open, answers it with the lines that are shown.
    void confirmLines();

    /// Clears the choice of lines, whose numbers mean nothing once the text is edited.
    void forgetLines();

    /// Shows and highlights the box that answers the question. After this, setFocus focuses that
    /// box. For a question about lines, call showLines first.
    void pointAt(const Question& question);

Q_SIGNALS:
    void chosen();

private:
    ChoiceBox* addBox(const QString& label, const QString& placeholder);
    LineChoice* addLine(const QString& label);
    void addRow(const QString& label, QWidget* box);
    void setShown(QWidget* box, bool isShown);
    void showTable(const TablePreview& table);
    void showIfNeeded();
    void readColumns();
    void readLines();

    Subject m_subject;
    Choices m_choices;
    QGridLayout* m_grid;
    ChoiceBox* m_encoding;
    ChoiceBox* m_array;
    ChoiceBox* m_column;
    ChoiceBox* m_secondColumn;
    ChoiceBox* m_header;
    LineChoice* m_firstLine;
    LineChoice* m_lastLine;
    QPushButton* m_useLines;
    QTableWidget* m_table;
    QString m_text; ///< The text whose lines are offered.
};

} // namespace faro::ui
