#include "bars/routine_field.h"

#include "common/notices.h"
#include "display_text.h"

#include <QLineEdit>

namespace faro::ui {

RoutineField::RoutineField() : ChoiceBox(tr("Moves"))
{
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    lineEdit()->setAccessibleName(tr("Routine"));
    for (const Move& move : Move::all())
        addItem(plainName(move), QString::fromStdString(toString(Routine({move}))));
    lineEdit()->setMaxLength(INT_MAX);
    connect(this, &QComboBox::activated, this, [this] {
        Q_EMIT entered();
        // A move that takes a number arrives with one, ready to be typed over.
        if (currentIndex() < 0 && currentText().endsWith(" 2"))
            lineEdit()->setSelection(static_cast<int>(currentText().size()) - 1, 1);
    });
    connect(lineEdit(), &QLineEdit::editingFinished, this, &RoutineField::entered);
}

void RoutineField::showRoutine(const Routine& routine)
{
    const QString text = QString::fromStdString(routine.text());
    setCurrentIndex(routine.moves().front().number() ? -1 : findData(text));
    const QString shown = currentIndex() < 0 ? text : itemText(currentIndex());
    setEditText(shown);
    setToolTip(plainToolTip(shown.left(200)));
    lineEdit()->setCursorPosition(0);
}

Routine RoutineField::read(DeckSize size)
{
    QString notation = currentText();
    for (int item = 0; item < count(); ++item)
        notation.replace(itemText(item), itemData(item).toString());
    try {
        return parseRoutineFor(size, notation.toStdString());
    } catch (const InputError& error) {
        setEditText(notation);
        if (error.place())
            selectWordAt(*error.place());
        throw;
    }
}

void RoutineField::selectWordAt(const TextPlace& place)
{
    const QString text = currentText();
    qsizetype start = 0;
    for (std::size_t line = 1; line < place.line; ++line)
        start = text.indexOf('\n', start) + 1;
    start = std::min(start + static_cast<qsizetype>(place.column) - 1, text.size());
    const QChar* end = std::find_if(text.begin() + start, text.end(),
                                    [](QChar c) { return !c.isLetterOrNumber() && c != '-'; });
    lineEdit()->setSelection(static_cast<int>(start),
                             std::max(1, static_cast<int>(end - text.begin() - start)));
}

} // namespace faro::ui
