#include "table/table_import.h"

#include "common/form_dialog.h"
#include "common/reading_choices.h"
#include "display_text.h"
#include "read_table.h"

namespace faro::ui {
namespace {

void askHowToRead(QWidget* parent, const Source& source, const Routine& routine,
                  const std::function<void(const std::vector<TableRow>&)>& use)
{
    auto* dialog = new FormDialog(parent, Tr::tr("Read a Table"),
                                  Tr::tr("Say how this table is to be read."), Tr::tr("Add Rows"));
    auto* answers = new ReadingChoices(ReadingChoices::Subject::testTable);
    dialog->addRow(answers);
    const auto read = [source, routine, answers] {
        const BusyCursor busy;
        try {
            const TablePreview table = previewTable(source, routine, answers->choices());
            answers->showReading(table);
            answers->showLines(textOf(source, answers->choices(), true), table.firstLine);
            return readTable(source, routine, answers->choices());
        } catch (const Question& question) {
            answers->pointAt(question);
            answers->setFocus();
            throw;
        }
    };
    dialog->setPreview([read] {
        return Tr::tr("%n row(s) will be added.", nullptr, static_cast<int>(read().size()));
    });
    QObject::connect(answers, &ReadingChoices::chosen, dialog, &FormDialog::refreshPreview);
    dialog->setAction([answers, read, use] {
        answers->confirmLines();
        use(read());
    });
    dialog->open();
}

} // namespace

void importTable(QWidget* parent, const Source& source, const Routine& routine,
                 const std::function<void(const std::vector<TableRow>&)>& use)
{
    try {
        const BusyCursor busy;
        use(readTable(source, routine));
    } catch (const Question&) {
        askHowToRead(parent, source, routine, use);
    }
}

} // namespace faro::ui
