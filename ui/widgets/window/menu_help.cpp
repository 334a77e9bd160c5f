#include "common/form_dialog.h"
#include "common/side_panel.h"
#include "display_text.h"
#include "window/main_window.h"
#include "window/menus.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>

#include <utility>
#include <vector>

namespace faro::ui {
namespace {

using KeyRows = std::vector<std::pair<QString, QString>>;

KeyRows keysOfControls(const MainWindow& window)
{
    KeyRows rows;
    for (const QAction* action : window.actions()) {
        if (!action->text().isEmpty() && !action->shortcut().isEmpty())
            rows.emplace_back(action->shortcut().toString(QKeySequence::NativeText),
                              action->text());
    }
    rows.emplace_back(Tr::tr("Ctrl+1 to Ctrl+4"), Tr::tr("Show a tab"));
    return rows;
}

KeyRows keysOfPictures()
{
    return {{Tr::tr("Space"), Tr::tr("Play or pause")},
            {Tr::tr("Click, or arrows"), Tr::tr("Follow a card")},
            {Tr::tr("Esc"), Tr::tr("Stop following")},
            {Tr::tr("Ctrl-click, or M"), Tr::tr("Mark a card")},
            {Tr::tr("Right-click, or Menu"), Tr::tr("Cut to a card, or move it")},
            {Tr::tr("Drag, with Steps open"), Tr::tr("Move a card")},
            {Tr::tr("Wheel, or + and −"), Tr::tr("Zoom")},
            {Tr::tr("Ctrl+wheel"), Tr::tr("Zoom in History")},
            {Tr::tr("0"), Tr::tr("Reset the zoom")},
            {Tr::tr("Drag, or Shift+arrows"), Tr::tr("Pan, when zoomed")},
            {Tr::tr("Up and Down"), Tr::tr("Choose a row of History")},
            {Tr::tr("Tab"), Tr::tr("Show the controls, in Present")},
            {Tr::tr("B, or a full stop"), Tr::tr("Blank the screen, in Present")}};
}

void addKeyColumn(QGridLayout& grid, int column, const QString& heading, const KeyRows& rows)
{
    grid.addWidget(boldLabel(heading), 0, column, 1, 2);
    for (int row = 1; const auto& [keys, effect] : rows) {
        auto* label = new QLabel(keys);
        label->setForegroundRole(QPalette::PlaceholderText);
        grid.addWidget(label, row, column);
        grid.addWidget(new QLabel(effect), row++, column + 1);
    }
}

void showKeys(MainWindow& window)
{
    auto* dialog =
        new FormDialog(&window, Tr::tr("Mouse and Keys"), Tr::tr("The menus show their own keys."));
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    addKeyColumn(*grid, 0, Tr::tr("Anywhere"), keysOfControls(window));
    grid->setColumnMinimumWidth(2, 12);
    addKeyColumn(*grid, 3, Tr::tr("In a picture"), keysOfPictures());
    dialog->addRow(table);
    dialog->notice().hide();
    dialog->open();
}

void showAbout(MainWindow& window)
{
    auto* dialog = new FormDialog(
        &window, Tr::tr("About Faro"),
        Tr::tr("Faro %1, under the MIT licence").arg(QApplication::applicationVersion()));
    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(96));
    icon->setAlignment(Qt::AlignCenter);
    icon->setAccessibleDescription(Tr::tr("Faro’s icon: cards in two colours, woven together"));
    dialog->addRow(icon);
    dialog->notice().say(
        Tr::tr("Faro shows how shuffles work. A perfect shuffle cuts a deck in half and "
               "interleaves it; repeated, it brings every card home.")
            + "\n\n" + Tr::tr("Faro is written in English. Its Spanish is model-translated."),
        Notice::Tone::plain);
    dialog->open();
}

} // namespace

void fillHelpMenu(QMenu& menu, MainWindow& window)
{
    menu.addAction(Tr::tr("&Mouse and Keys"), QKeySequence::HelpContents, &window,
                   [&window] { showKeys(window); });
    menu.addAction(Tr::tr("&About Faro"), &window, [&window] { showAbout(window); });
}

} // namespace faro::ui
