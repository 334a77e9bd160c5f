#include "common/reading_choices.h"

#include "common/application_setup.h"
#include "common/choice_box.h"
#include "common/line_choice.h"
#include "common/style.h"
#include "text_decoding.h"
#include "tokens.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <utility>

namespace faro::ui {
namespace {

constexpr int sampleRowHeight = 22;
constexpr int lastLineRow = 6; // Of the grid, whose last box this is.

void addEncodings(ChoiceBox& box)
{
    for (const auto& [title, name] :
         {std::pair(ReadingChoices::tr("This computer’s own"), "system"),
          std::pair(ReadingChoices::tr("Western European"), "windows-1252"),
          std::pair(ReadingChoices::tr("Western European, from a Mac"), "macintosh"),
          std::pair(ReadingChoices::tr("Central European"), "windows-1250"),
          std::pair(ReadingChoices::tr("Baltic"), "windows-1257"),
          std::pair(ReadingChoices::tr("Cyrillic"), "windows-1251"),
          std::pair(ReadingChoices::tr("Greek"), "windows-1253"),
          std::pair(ReadingChoices::tr("Turkish"), "windows-1254"),
          std::pair(ReadingChoices::tr("Hebrew"), "windows-1255"),
          std::pair(ReadingChoices::tr("Arabic"), "windows-1256"),
          std::pair(ReadingChoices::tr("Thai"), "windows-874"),
          std::pair(ReadingChoices::tr("Vietnamese"), "windows-1258"),
          std::pair(ReadingChoices::tr("Japanese"), "Shift_JIS"),
          std::pair(ReadingChoices::tr("Korean"), "windows-949"),
          std::pair(ReadingChoices::tr("Simplified Chinese"), "GB18030"),
          std::pair(ReadingChoices::tr("Traditional Chinese"), "Big5"),
          std::pair(ReadingChoices::tr("Latin-1"), "ISO-8859-1"),
          std::pair(ReadingChoices::tr("Unicode"), "UTF-16LE"),
          std::pair(ReadingChoices::tr("Unicode"), "UTF-16BE")}) {
        if (isKnownEncoding(name))
            box.addItem(QString("%1 (%2)").arg(title, name), name);
    }
}

} // namespace

ReadingChoices::ReadingChoices(Subject subject)
    : m_subject(subject), m_grid(new QGridLayout(this)),
      m_encoding(addBox(tr("&Encoding"), tr("Choose the file’s language"))),
      m_array(addBox(tr("A&rray"), tr("Choose an array"))),
      m_column(
          addBox(subject == Subject::list ? tr("C&olumn") : tr("&Sizes"), tr("Choose a column"))),
      m_secondColumn(addBox(subject == Subject::list ? tr("&Suits") : tr("E&xpected counts"),
                            tr("Choose a column"))),
      m_header(addBox(tr("&First row"), tr("Choose what it is"))),
      m_firstLine(addLine(tr("F&irst line"))), m_lastLine(addLine(tr("&Last line"))),
      m_useLines(new QPushButton(tr("&Read These Lines"))), m_table(new QTableWidget)
{
    m_header->addItems({tr("A header or a title, to be left out"), tr("An item of the list")});
    m_table->setAccessibleName(tr("First rows"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setFocusPolicy(Qt::NoFocus);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(sampleRowHeight);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setMinimumSectionSize(70);
    m_grid->setContentsMargins({});
    m_grid->setColumnStretch(1, 1);
    m_useLines->setAutoDefault(false);
    m_lastLine->layout()->addWidget(m_useLines);
    m_grid->addWidget(m_table, lastLineRow + 1, 0, 1, 2);
    reset();

    connect(m_encoding, &QComboBox::activated, this, [this] {
        m_choices.encoding = m_encoding->currentData().toString();
        Q_EMIT chosen();
    });
    connect(m_array, &QComboBox::activated, this, [this] {
        m_column->clear();
        readColumns();
    });
    connect(m_column, &QComboBox::activated, this, [this] {
        if (m_subject == Subject::list)
            m_secondColumn->setCurrentIndex(0);
        readColumns();
    });
    connect(m_secondColumn, &QComboBox::activated, this, &ReadingChoices::readColumns);
    connect(m_header, &QComboBox::activated, this, [this](int item) {
        m_choices.hasHeader = item == 0;
        Q_EMIT chosen();
    });
    connect(m_useLines, &QPushButton::clicked, this, &ReadingChoices::confirmLines);
    const auto chooseColumn = [this](int column) {
        m_column->setCurrentIndex(column);
        Q_EMIT m_column->activated(column);
    };
    connect(m_table, &QTableWidget::cellClicked, this,
            [=](int /*row*/, int column) { chooseColumn(column); });
    connect(m_table->horizontalHeader(), &QHeaderView::sectionClicked, this, chooseColumn);
}

ChoiceBox* ReadingChoices::addBox(const QString& label, const QString& placeholder)
{
    auto* box = new ChoiceBox(QString(label).remove('&'));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setPlaceholderText(placeholder);
    addRow(label, box);
    return box;
}

LineChoice* ReadingChoices::addLine(const QString& label)
{
    auto* box = new LineChoice(QString(label).remove('&'));
    connect(box, &LineChoice::chosen, this, &ReadingChoices::readLines);
    addRow(label, box);
    return box;
}

void ReadingChoices::addRow(const QString& label, QWidget* box)
{
    auto* words = new QLabel(label);
    words->setBuddy(box);
    const int row = m_grid->count() / 2;
    m_grid->addWidget(words, row, 0);
    m_grid->addWidget(box, row, 1);
}

void ReadingChoices::setShown(QWidget* box, bool isShown)
{
    box->setVisible(isShown);
    m_grid->itemAt(m_grid->indexOf(box) - 1)->widget()->setVisible(isShown);
    markRefused(box, false);
}

void ReadingChoices::reset()
{
    m_choices = {};
    m_encoding->clear();
    m_array->clear();
    showReading({});
    showLines({}, 1);
}

void ReadingChoices::readLines()
{
    m_choices.lines = {m_firstLine->line(), m_lastLine->line()};
    Q_EMIT chosen();
}

void ReadingChoices::confirmLines()
{
    if (m_useLines->isHidden())
        return;
    m_lastLine->setFocus();
    m_useLines->hide();
    readLines();
}

void ReadingChoices::forgetLines()
{
    m_choices.lines.reset();
    m_useLines->hide();
}

void ReadingChoices::showLines(const QString& text, std::size_t firstLine)
{
    const LineRange lines = m_choices.lines.value_or(LineRange{firstLine, SIZE_MAX});
    const bool hasLines = hasSeveralLines(trimmed(text));
    m_text = text;
    m_firstLine->showLine(text, lines.first);
    m_lastLine->showLine(text, lines.last);
    setShown(m_firstLine, hasLines);
    setShown(m_lastLine, hasLines);
    m_useLines->hide();
    // The first line says all that this box would.
    if (hasLines)
        setShown(m_header, false);
    showIfNeeded();
}

void ReadingChoices::showIfNeeded()
{
    const std::initializer_list<QWidget*> parts{m_encoding, m_array, m_header, m_firstLine,
                                                m_table};
    setVisible(!std::ranges::all_of(parts, &QWidget::isHidden));
}

void ReadingChoices::readColumns()
{
    m_choices.columns.clear();
    if (m_array->currentIndex() >= 0)
        m_choices.columns << m_array->currentText();
    if (m_column->currentIndex() >= 0) {
        m_choices.columns << m_column->currentData().toString();
        if (m_secondColumn->currentData().isValid())
            m_choices.columns << m_secondColumn->currentData().toString();
    }
    Q_EMIT chosen();
}

void ReadingChoices::showReading(const std::optional<TablePreview>& table,
                                 std::optional<bool> hasHeader)
{
    const bool hasColumns = table && !table->headers.empty();
    const bool isList = m_subject == Subject::list;
    if (table)
        hasHeader = table->hasHeader;
    else if (m_choices.hasHeader)
        hasHeader = m_choices.hasHeader;
    setShown(m_encoding, m_encoding->count() > 0);
    setShown(m_array, table && !table->arrays.empty());
    setShown(m_column, hasColumns && table->headers.size() > 1);
    setShown(m_secondColumn,
             hasColumns && (!isList || (table->hasSuits && table->headers.size() > 1)));
    setShown(m_header,
             isList && (table ? !table->isJson : hasHeader == true || m_choices.hasHeader));
    m_header->setCurrentIndex(hasHeader ? static_cast<int>(!*hasHeader) : -1);
    m_table->setVisible(hasColumns);
    if (table && m_array->count() == 0)
        m_array->addItems(table->arrays);
    if (hasColumns)
        showTable(*table);
    showIfNeeded();
}

void ReadingChoices::showTable(const TablePreview& table)
{
    const bool takesEveryCell = m_choices.columns.contains(everyCell);
    m_column->clear();
    m_secondColumn->clear();
    if (m_subject == Subject::list)
        m_secondColumn->addItem(tr("None: the column holds whole items"));
    QStringList titles;
    for (const QString& header : table.headers) {
        const QString number = QString::number(titles.size() + 1);
        titles << (header.isEmpty() ? tr("Column %1").arg(number) : header);
        for (ChoiceBox* box : {m_column, m_secondColumn})
            box->addItem(titles.back(), number);
    }
    if (m_subject == Subject::list && !table.isJson)
        m_column->addItem(tr("Every cell, row by row"), everyCell.toString());
    const auto select = [&table](ChoiceBox* box, std::size_t index, int otherwise) {
        box->setCurrentIndex(index < table.columns.size()
                                 ? box->findData(QString::number(table.columns[index] + 1))
                                 : otherwise);
    };
    select(m_column, 0, takesEveryCell ? m_column->count() - 1 : -1);
    select(m_secondColumn, 1, m_subject == Subject::list ? 0 : -1);

    m_table->clear();
    // With so many boxes above it, a longer sample would not fit a small screen.
    const bool isCrowded = !m_encoding->isHidden() && !m_secondColumn->isHidden();
    m_table->setRowCount(std::min(static_cast<int>(table.rows.size()), isCrowded ? 2 : INT_MAX));
    m_table->setColumnCount(static_cast<int>(titles.size()));
    m_table->setHorizontalHeaderLabels(titles);
    m_table->setFixedHeight((m_table->rowCount() + (titles.size() > 7 ? 2 : 1)) * sampleRowHeight
                            + 6);
    QFont bold = font();
    bold.setBold(true);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column) {
            auto* item = new QTableWidgetItem(table.rows[row][column]);
            if (takesEveryCell
                || std::ranges::count(table.columns, static_cast<std::size_t>(column)) > 0) {
                item->setBackground(currentTheme().accentWash);
                item->setFont(bold);
            }
            m_table->setItem(row, column, item);
        }
    }
}

void ReadingChoices::pointAt(const Question& question)
{
    if (const auto* lines = dynamic_cast<const LinesQuestion*>(&question)) {
        m_firstLine->showLine(m_text, lines->likely.first);
        m_lastLine->showLine(m_text, lines->likely.last);
        m_useLines->show();
        setFocusProxy(lines->likely.first == lines->all.first ? m_lastLine : m_firstLine);
        return;
    }
    const Question::Topic topic = question.topic();
    ChoiceBox* box = m_header;
    if (topic == Question::Topic::encoding) {
        box = m_encoding;
        if (box->count() == 0)
            addEncodings(*box);
    } else if (topic == Question::Topic::column) {
        box = m_array->count() > 0 && m_array->currentIndex() < 0 ? m_array : m_column;
    }
    show();
    setShown(box, true);
    markRefused(box, true);
    setFocusProxy(box);
}

} // namespace faro::ui

#include "moc_reading_choices.cpp"
