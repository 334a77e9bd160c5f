#include "window/blank_screen.h"

#include "display_text.h"

#include <QEvent>
#include <QPointer>
#include <QWidget>

namespace faro::ui {
namespace {

class Blank : public QWidget {
public:
    explicit Blank(QWidget& window) : QWidget(&window), m_focused(window.focusWidget())
    {
        setAccessibleName(Tr::tr("Blank screen"));
        setPalette(QPalette(Qt::black, Qt::black));
        setAutoFillBackground(true);
        setCursor(Qt::BlankCursor);
        setGeometry(window.rect());
        show();
        setFocus();
    }

protected:
    bool event(QEvent* event) override
    {
        switch (event->type()) {
        case QEvent::ShortcutOverride:
            event->accept();
            return true;
        case QEvent::KeyPress:
        case QEvent::MouseButtonPress:
            if (m_focused)
                m_focused->setFocus();
            hide();
            deleteLater();
            return true;
        default:
            return QWidget::event(event);
        }
    }

private:
    QPointer<QWidget> m_focused;
};

} // namespace

void blankScreen(QWidget& window)
{
    new Blank(window);
}

} // namespace faro::ui
