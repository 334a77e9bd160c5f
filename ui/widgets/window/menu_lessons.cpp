#include "bars/deck_bar.h"
#include "common/notices.h"
#include "display_text.h"
#include "lessons/pages_panel.h"
#include "page_editing.h"
#include "window/main_window.h"
#include "window/menus.h"

#include <QMenu>
#include <QRegularExpression>

namespace faro::ui {
namespace {

void addBuiltInLessons(QMenu& menu, MainWindow& window)
{
    for (const Contents& lesson : builtInLessons()) {
        QAction* item = menu.addAction(
            lesson.title, &window, [&window, lesson] { window.files().openDocument({lesson}); });
        // A title that ends in a count would answer what the class has been asked to guess.
        QObject::connect(&menu, &QMenu::aboutToShow, item, [&window, item, title = lesson.title] {
            static const QRegularExpression count(R"(\d+$)");
            const bool hides = window.session().playback().hasSecret();
            item->setText(hides ? QString(title).replace(count, "…") : title);
        });
    }
}

void addAsAPage(MainWindow& window)
{
    window.setPresenting(false);
    if (window.deckBar().readTyping()
        && attempt(&window, Tr::tr("The page was not added."), [&] { addPage(window.session()); }))
        window.pages().focusSentence();
}

void setEditing(MainWindow& window, bool edits)
{
    window.setPresenting(false);
    window.deckBar().readTyping();
    window.session().lesson().setEditsPages(edits);
    if (edits)
        window.pages().focusSentence();
}

} // namespace

void fillLessonsMenu(QMenu& menu, MainWindow& window)
{
    Session& session = window.session();
    addBuiltInLessons(menu, window);
    menu.addSection(Tr::tr("Write your own lesson"));
    QAction* add = menu.addAction(Tr::tr("&Add as a Page"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                                  &window, [&window] { addAsAPage(window); });
    QObject::connect(&window.pages(), &PagesPanel::pageWanted, add, &QAction::trigger);
    QAction* copy =
        menu.addAction(Tr::tr("Edit a &Copy"), &window, [&window] { setEditing(window, true); });
    QAction* pages = menu.addAction(Tr::tr("&Edit the Pages"), Qt::SHIFT | Qt::Key_F7, &window,
                                    [&window](bool on) { setEditing(window, on); });
    pages->setCheckable(true);
    const auto update = [=, &session] {
        const DocumentState& lesson = session.lesson().state();
        const bool isBuiltIn = lesson.origin.path.isEmpty() && !lesson.contents.title.isEmpty()
                               && !lesson.hasUnsavedPages && !lesson.editsPages;
        copy->setEnabled(session.isInLesson() && isBuiltIn);
        pages->setEnabled(session.isInLesson() && !isBuiltIn);
        pages->setChecked(session.editsPages());
    };
    QObject::connect(&window.lessons(), &LessonPlayer::changed, &menu, update);
    update();
    menu.addSeparator();
    window.addPrintItem(menu, Tr::tr("Print a &Worksheet…"), "worksheet");
}

} // namespace faro::ui
