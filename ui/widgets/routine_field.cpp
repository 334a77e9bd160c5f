#include "routine_field.h"

#include "words.h"

#include <QLineEdit>

namespace faro::ui {

QString plainName(const Move& move)
{
    return RoutineField::tr("%1: %2").arg(translated(move.title()), translated(move.summary()));
}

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
    connect(this, &QComboBox::activated, this, &RoutineField::entered);
    connect(lineEdit(), &QLineEdit::editingFinished, this, &RoutineField::entered);
}

void RoutineField::showRoutine(const Routine& routine)
{
    const QString notation = QString::fromStdString(toString(routine));
    setCurrentIndex(findData(notation));
    setEditText(currentIndex() < 0 ? notation : itemText(currentIndex()));
    lineEdit()->setCursorPosition(0);
}

Routine RoutineField::read()
{
    QString notation = currentText();
    for (int item = 0; item < count(); ++item)
        notation.replace(itemText(item), itemData(item).toString());
    return parseRoutine(notation.toStdString());
}

} // namespace faro::ui
