#include "common/held_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QTableView>

#include <chrono>

namespace faro::ui {
namespace {

constexpr std::chrono::milliseconds leastTimeBetweenRepeats(400);
constexpr auto arrowsProperty = "arrowsRepeatFreely";

/// Returns whether the key changes no more than a little text or an outline.
bool onlyMovesACursor(const QWidget& widget, int key)
{
    if (widget.window()->isModal() || widget.window()->windowType() == Qt::Popup)
        return true;
    const bool isUpOrDown = key == Qt::Key_Up || key == Qt::Key_Down;
    const bool isLeftOrRight = key == Qt::Key_Left || key == Qt::Key_Right;
    if (qobject_cast<const QTableView*>(&widget) != nullptr)
        return isUpOrDown || isLeftOrRight;
    if (widget.testAttribute(Qt::WA_InputMethodEnabled))
        return !isUpOrDown; // The widget takes text. In Deck size, those two change the deck.
    return isLeftOrRight && widget.property(arrowsProperty).toBool();
}

class HeldKeyFilter : public QObject {
public:
    HeldKeyFilter(QObject* parent, const Clock& clock) : QObject(parent), m_clock(clock) {}

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        switch (event->type()) {
        case QEvent::ShortcutOverride:
            // This comes before each shortcut, whose own event does not say that its key is held.
            m_isHeld = static_cast<QKeyEvent*>(event)->isAutoRepeat();
            return false;
        case QEvent::Shortcut:
            return !mayAct(m_isHeld);
        case QEvent::KeyPress: {
            const auto* key = static_cast<QKeyEvent*>(event);
            const QWidget* focused = QApplication::focusWidget();
            return watched == focused && !onlyMovesACursor(*focused, key->key())
                   && !mayAct(key->isAutoRepeat());
        }
        default:
            return false;
        }
    }

private:
    bool mayAct(bool isHeld)
    {
        if (isHeld && m_clock.now() - m_lastActed < leastTimeBetweenRepeats)
            return false;
        m_lastActed = m_clock.now();
        return true;
    }

    const Clock& m_clock;
    Seconds m_lastActed{};
    bool m_isHeld = false;
};

} // namespace

void slowHeldKeys(QObject& owner, const Clock& clock)
{
    QCoreApplication::instance()->installEventFilter(new HeldKeyFilter(&owner, clock));
}

void setArrowsRepeatFreely(QWidget& widget, bool freely)
{
    widget.setProperty(arrowsProperty, freely);
}

} // namespace faro::ui
