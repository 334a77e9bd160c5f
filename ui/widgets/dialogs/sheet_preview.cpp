#include "dialogs/sheet_preview.h"

#include "common/application_setup.h"
#include "common/choice_box.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

#include <algorithm>

namespace faro::ui {

namespace {

constexpr std::size_t sampledRows = 3;
constexpr int sampleRowHeight = 22;

} // namespace

SheetPreview::SheetPreview()
    : m_column(new ChoiceBox(tr("Column"))),
      m_header(new QCheckBox(tr("The first row is a &header"))), m_table(new QTableWidget)
{
    auto* label = new QLabel(tr("C&olumn"));
    label->setBuddy(m_column);
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_table->setAccessibleName(tr("First rows"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setFocusPolicy(Qt::NoFocus);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(sampleRowHeight);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setFixedHeight((int{sampledRows} + 1) * sampleRowHeight + 6);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(label, 0, 0);
    grid->addWidget(m_column, 0, 1);
    grid->addWidget(m_header, 0, 2);
    grid->addWidget(m_table, 1, 0, 1, 3);
    grid->setColumnStretch(1, 1);
    hide();

    connect(m_column, &QComboBox::activated, this, [this](int item) { chooseColumn(item - 1); });
    connect(m_table, &QTableWidget::cellClicked, this,
            [this](int /*row*/, int column) { chooseColumn(column); });
    connect(m_table->horizontalHeader(), &QHeaderView::sectionClicked, this,
            &SheetPreview::chooseColumn);
    connect(m_header, &QCheckBox::clicked, this, [this](bool on) {
        m_choice.hasHeader = on;
        Q_EMIT chosen();
    });
}

SheetPreview::Sample SheetPreview::sampleOf(const Sheet& sheet, const ColumnChoice& choice)
{
    const SheetLayout layout = layoutOf(sheet, choice);
    const auto rows = std::span(sheet.rows).subspan(layout.firstRow);
    return {layout,
            {rows.begin(), rows.begin() + std::min(std::ssize(rows), std::ptrdiff_t{sampledRows})}};
}

void SheetPreview::showSample(const std::optional<Sample>& sample)
{
    setVisible(sample.has_value());
    if (!sample)
        return;
    const SheetLayout& layout = sample->layout;
    QStringList names;
    for (const std::string& name : layout.names)
        names << QString::fromStdString(name).left(60);
    m_column->clear();
    m_column->addItem(tr("Automatic"));
    m_column->addItems(names);
    m_column->setCurrentIndex(m_choice.column.empty() ? 0 : static_cast<int>(*layout.column) + 1);
    m_header->setChecked(layout.hasHeader);

    m_table->clear();
    m_table->setRowCount(static_cast<int>(sample->rows.size()));
    m_table->setColumnCount(static_cast<int>(names.size()));
    m_table->setHorizontalHeaderLabels(names);
    QFont bold = font();
    bold.setBold(true);
    for (int row = 0; const Sheet::Row& cells : sample->rows) {
        for (std::size_t column = 0; column < cells.cells.size(); ++column) {
            auto* item = new QTableWidgetItem(QString::fromStdString(cells.cells[column]).left(60));
            if (column == layout.column || column == layout.suits) {
                item->setBackground(currentTheme().accentWash);
                item->setFont(bold);
            }
            m_table->setItem(row, static_cast<int>(column), item);
        }
        ++row;
    }
}

void SheetPreview::chooseColumn(int column)
{
    m_choice.column = column < 0 ? "" : std::to_string(column + 1);
    Q_EMIT chosen();
}

} // namespace faro::ui
