#include "table/table_dialog.h"

#include "common/application_setup.h"
#include "common/file_dialogs.h"
#include "common/form_dialog.h"
#include "display_text.h"
#include "files.h"
#include "read_table.h"
#include "table/table_import.h"

#include <faro/number_text.h>

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTabWidget>

namespace faro::ui {

using Rows = TablePane::Rows;

TableDialog::TableDialog(Session& session, KeptWork& kept, QWidget* parent)
    : QDialog(parent), m_session(session), m_tabs(new QTabWidget),
      m_builtIn(new TablePane(session, tr("Test table"))),
      m_own(new TablePane(session, tr("My test table"))), m_size(new QLineEdit),
      m_expected(new QLineEdit)
{
    setWindowTitle(tr("Test Table"));
    resizeOnScreen(*this, {720, 396});
    m_builtIn->setContentsMargins(0, 6, 0, 0);
    m_tabs->addTab(m_builtIn, tr("&Built-in"));
    m_tabs->addTab(makeOwnPage(), tr("&My table"));
    (new QVBoxLayout(this))->addWidget(m_tabs);
    connect(&session.document(), &Document::changed, this, &TableDialog::useWindowRoutine);
    useWindowRoutine();

    const BusyCursor busy;
    m_own->setRows(kept.readTableRows());
    connect(m_own, &TablePane::rowsChanged, this, [this, &kept] {
        Rows rows = m_own->rows();
        m_hasUnsavedRows = !rows.empty();
        kept.keepTableRows(std::move(rows));
    });
    connect(m_own, &TablePane::savedAsCsv, this, [this] { m_hasUnsavedRows = false; });
    connect(&kept, &KeptWork::tableFailed, this, [this](const auto& error) {
        m_own->refuse(tr("The rows of My table are not being kept. %1").arg(reasonOf(error)));
    });
    for (const TablePane* pane : {m_builtIn, m_own})
        connect(pane, &TablePane::remarked, this, &TableDialog::remarked);
}

QWidget* TableDialog::makeOwnPage()
{
    auto* row = new QHBoxLayout;
    for (const auto& [field, name] :
         {std::pair(m_size, tr("Size")), std::pair(m_expected, tr("Expected"))}) {
        field->setAccessibleName(name);
        field->setPlaceholderText(name);
        connect(field, &QLineEdit::returnPressed, this, &TableDialog::addTyped);
        row->addWidget(field, 1);
    }
    const auto addButton = [&](const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
    };
    addButton(tr("&Add"), [this] { addTyped(); });
    row->addSpacing(10);
    addButton(tr("Ran&ge…"), [this] { addRange(); });
    addButton(tr("&Paste"), [this] { paste(); });
    addButton(tr("&Open…"), [this] { openFile(); });
    addButton(tr("Remo&ve"), [this] { m_own->removeSelected(); });
    new QShortcut(QKeySequence::Paste, m_own, this, &TableDialog::paste,
                  Qt::WidgetWithChildrenShortcut);
    new QShortcut(QKeySequence::Delete, m_own, m_own, &TablePane::removeSelected,
                  Qt::WidgetWithChildrenShortcut);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(row);
    layout->addWidget(m_own, 1);
    return page;
}

void TableDialog::runBuiltIn()
{
    m_tabs->setCurrentIndex(0);
    m_builtIn->setRows(builtInTable());
}

void TableDialog::showOwn()
{
    m_tabs->setCurrentIndex(1);
    m_size->setFocus();
}

void TableDialog::useWindowRoutine()
{
    const Routine& routine = m_session.plan().routine();
    m_own->setRoutine(routine.isRandom() ? Routine() : routine);
}

void TableDialog::append(const Rows& more)
{
    const BusyCursor busy;
    Rows rows = m_own->rows();
    checkTableLength(rows.size() + more.size());
    rows.insert(rows.end(), more.begin(), more.end());
    m_own->setRows(std::move(rows));
}

void TableDialog::read(const std::function<Source()>& source)
{
    try {
        importTable(this, source(), m_own->routine(), [this](const Rows& rows) { append(rows); });
    } catch (const std::exception&) {
        m_own->refuse(reasonOf(std::current_exception()));
    }
}

void TableDialog::addTyped()
{
    try {
        Rows rows;
        appendRows(m_size->text(), m_expected->text().trimmed(), rows);
        append(rows);
        m_size->clear();
        m_expected->clear();
        m_size->setFocus();
    } catch (const InputError& error) {
        m_own->refuse(translated(error));
    }
}

void TableDialog::addRange()
{
    auto* dialog =
        new FormDialog(this, tr("Add a Range"),
                       tr("Adds a row for each size, with nothing expected."), tr("Add Rows"));
    const QLineEdit* from = dialog->addField(tr("&From"), "2");
    const QLineEdit* to = dialog->addField(tr("&To"), "100");
    const QLineEdit* step = dialog->addField(tr("&Step"), "2");
    dialog->setAction([this, from, to, step] {
        const SizeRange range{parseSize(from->text().toStdString()),
                              parseSize(to->text().toStdString()),
                              parseCount(step->text().toStdString())};
        append(tableOfRange(range));
    });
    dialog->open();
}

void TableDialog::paste()
{
    read([] { return Source{QGuiApplication::clipboard()->text()}; });
}

void TableDialog::openFile()
{
    askFileToOpen(
        this, tr("Open Table"), {tr("Tables (*.csv *.tsv *.txt *.md)"), tr("All files (*)")},
        [this](const QString& path) { read([&path] { return Source{readFile(path), path}; }); });
}

} // namespace faro::ui

#include "moc_table_dialog.cpp"
