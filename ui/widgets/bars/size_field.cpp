#include "bars/size_field.h"

#include "common/icons.h"
#include "display_text.h"

#include <faro/message.h>
#include <faro/number_text.h>
#include <faro/test_table.h>

#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

namespace faro::ui {
namespace {

/// A number that is no size still belongs in the field, which will say what is wrong with it.
bool isMeantAsSize(const QString& text)
{
    try {
        parseCount(text.trimmed().toStdString());
        return true;
    } catch (const InputError&) {
        bool isNumber = false;
        text.toDouble(&isNumber);
        return isNumber;
    }
}

} // namespace

SizeField::SizeField()
{
    setAccessibleName(tr("Deck size"));
    setToolTip(tr("Type any size, such as 52 or 10^18. Up and Down change it by two."));
    setMinimumWidth(92);
    QAction* list = addAction(iconOf(Glyph::down), TrailingPosition);
    list->setText(tr("Sizes of the Test Table"));
    connect(list, &QAction::triggered, this, &SizeField::offerSizes);
    findChild<QAbstractButton*>()->setAccessibleName(list->text());
    setMaximumWidth(190);
}

bool SizeField::spells(DeckSize size) const
{
    try {
        return parseSize(text().toStdString()) == size;
    } catch (const InputError&) {
        return false;
    }
}

void SizeField::showSize(DeckSize size)
{
    if (!spells(size))
        setText(QString::number(size));
    setModified(false);
}

void SizeField::offerSizes()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setMinimumWidth(width());
    for (const TableRow& row : builtInTable()) {
        menu->addAction(numberText(row.size), this, [this, size = row.size] {
            setText(QString::number(size));
            Q_EMIT editingFinished();
            Q_EMIT returnPressed();
        });
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

bool SizeField::event(QEvent* event)
{
    // A new window has its focus here, so the keys must reach Paste Cards when they bring a list.
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste)
        && !isMeantAsSize(QGuiApplication::clipboard()->text().left(maxLength())))
        return false;
    return QLineEdit::event(event);
}

void SizeField::keyPressEvent(QKeyEvent* event)
{
    if (event->keyCombination() == (Qt::ALT | Qt::Key_Down) || event->key() == Qt::Key_F4)
        offerSizes();
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        Q_EMIT stepped(event->key() == Qt::Key_Up ? 2 : -2);
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace faro::ui

#include "moc_size_field.cpp"
