#include "common/claim_keys.h"

#include <QKeyEvent>
#include <QWidget>

#include <utility>

namespace faro::ui {
namespace {

class KeyClaim : public QObject {
public:
    KeyClaim(QObject* parent, QKeySequence::StandardKey keys, std::function<void()> act)
        : QObject(parent), m_keys(keys), m_act(std::move(act))
    {
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const bool isPress = event->type() == QEvent::KeyPress;
        if ((!isPress && event->type() != QEvent::ShortcutOverride)
            || !static_cast<QKeyEvent*>(event)->matches(m_keys))
            return false;
        event->accept();
        if (isPress)
            m_act();
        return true;
    }

private:
    QKeySequence::StandardKey m_keys;
    std::function<void()> m_act;
};

class UndoPass : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

} // namespace

void leaveUndoToTheDocument(QWidget& field)
{
    field.installEventFilter(new UndoPass(&field));
}

QList<QKeySequence> withRussianKey(Qt::Key key)
{
    const qsizetype place = QStringView(u"BMS.").indexOf(QChar(key));
    return {key, QKeySequence(QStringView(u"ИЬЫЮ").at(place).unicode())};
}

void claimKeys(QWidget& widget, QKeySequence::StandardKey keys, std::function<void()> act)
{
    widget.installEventFilter(new KeyClaim(&widget, keys, std::move(act)));
}

} // namespace faro::ui
