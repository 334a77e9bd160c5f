#pragma once

#include "bingo_room.h"
#include "kept_work.h"
#include "support.h"
#include "window/main_window.h"

#include <QAnyStringView>
#include <QApplication>

namespace faro::test {

/// The base of a test that opens windows.
class WindowTest : public Test {
public:
    WindowTest();
};

/// The visible widget with this accessible name or description; for a button, this text too.
QWidget* findWidget(const QString& name, const QMetaObject& type);

/// The text of every visible label.
QString visibleText();

/// Ends the test program if there is none.
template <class Widget = QWidget>
Widget& find(QAnyStringView view)
{
    // A parameter by reference would make GCC 14 fear that the result dangles.
    const QString name = view.toString();
    QWidget* widget = findWidget(name, Widget::staticMetaObject);
    if (!widget)
        qFatal("No %s is named \"%s\", beside:\n%s", Widget::staticMetaObject.className(),
               qPrintable(name), qPrintable(visibleText()));
    return *static_cast<Widget*>(widget);
}

void click(const QString& button);

/// Replaces a field's text, key by key.
void fill(const QString& field, const QString& text);

/// Fills a field and presses Enter.
void enter(const QString& field, const QString& text);

/// Picks an item of a combo box with the arrow keys.
void pick(const QString& box, const QString& item);

/// Picks a move from More… in the list of shuffles.
void pickOtherMove(const QString& move);

/// The path of a file in the state folder.
QString storedPath(const QString& name);

/// Types a path into the open file dialog, and accepts it.
void chooseFile(const QString& path);

/// Whether a message box is open.
bool isAsking();

/// Each row of the table with this name, its cells joined by spaces.
QStringList rowsOf(const QString& table);

/// The real window as the program starts it, with a clock that the test sets. Its end is like a
/// kill: it asks nothing.
class Driver {
public:
    explicit Driver(const ui::Settings& settings = {},
                    const std::optional<ui::ViewOptions>& view = {});

    /// Triggers the menu item with this text.
    void choose(const QString& item);

    /// Opens the Steps panel, and triggers the item of its Add Step menu that has this text.
    void addStep(const QString& item);

    /// Presses a key in the window, where the shortcuts and then the focus get it.
    void press(Qt::Key key, Qt::KeyboardModifiers with = {}) const;

    /// Types a number into Shuffle ▸ Go To.
    void goTo(const QString& round);

    /// Pastes a list of cards, and uses it.
    void pasteList(const QString& list);

    /// Lets time pass, a frame at a time.
    void pass(double seconds, double frame = 0.02);

    /// Waits for the timeline and the pictures, and lets any step or play end.
    void settle();

    /// What the stage tells a screen reader of the deck's order. It ends the test program if the
    /// stage paints other cards than those.
    static QString order();
    static QString routine();

    static QString count();

    std::chrono::duration<double> now{};
    ui::Session session;
    ui::KeptWork keptWork;
    ui::MainWindow window;
    ui::BingoRoom bingo{window};
};

} // namespace faro::test
