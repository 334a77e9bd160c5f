#include "bars/size_field.h"

#include <faro/message.h>
#include <faro/number_text.h>

#include <QKeyEvent>

namespace faro::ui {
namespace {

bool spells(const QString& text, DeckSize size)
{
    try {
        return parseSize(text.toStdString()) == size;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

SizeField::SizeField()
{
    setAccessibleName(tr("Deck size"));
    setToolTip(tr("Any size from 2: 52, 1,020, 1e6, 10^18. Up and Down step by two."));
    setMinimumWidth(84);
    setMaximumWidth(190);
}

void SizeField::showSize(DeckSize size)
{
    if (!spells(text(), size))
        setText(QString::number(size));
    setModified(false);
}

void SizeField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        Q_EMIT stepped(event->key() == Qt::Key_Up ? 2 : -2);
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace faro::ui
