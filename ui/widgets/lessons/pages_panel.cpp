#include "lessons/pages_panel.h"

#include "common/claim_keys.h"
#include "common/icons.h"
#include "common/style.h"
#include "lessons/page_form.h"
#include "lessons/page_list.h"
#include "page_editing.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace faro::ui {

PagesPanel::PagesPanel(Session& session, LessonPlayer& player)
    : m_session(session), m_player(player)
{
    setMinimumWidth(250);
    connect(&player, &LessonPlayer::changed, this, &PagesPanel::showLesson);
}

QAction* PagesPanel::addEdit(const QString& text, const QKeySequence& keys,
                             const std::function<void(std::size_t)>& edit)
{
    auto* action = new QAction(text, this);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this,
            [this, edit] { edit(m_session.lesson().state().page); });
    return action;
}

QWidgetList PagesPanel::build()
{
    m_title = new QLineEdit;
    m_title->setAccessibleName(tr("Title"));
    m_title->setPlaceholderText(tr("Lesson’s title"));
    m_title->setMaxLength(200);
    leaveUndoToTheDocument(*m_title);
    auto* done = new QPushButton(tr("Done"));
    done->setToolTip(tr("Close this panel, and play the lesson from its first page"));
    done->setAutoDefault(true);
    makeSnug(done);
    m_up = addEdit(tr("Move Page &Up"), Qt::CTRL | Qt::Key_Up,
                   [this](std::size_t page) { movePage(m_session, page, page - 1); });
    m_down = addEdit(tr("Move Page &Down"), Qt::CTRL | Qt::Key_Down,
                     [this](std::size_t page) { movePage(m_session, page, page + 1); });
    m_delete =
        addEdit(tr("D&elete Page"), Qt::Key_Delete, [this](std::size_t) { deletePage(m_session); });
    m_up->setIcon(iconOf(Glyph::up));
    m_down->setIcon(iconOf(Glyph::down));
    m_delete->setIcon(iconOf(Glyph::cross));
    m_list = new PageList;
    prepareList(*m_list, tr("Pages"), {m_up, m_down, m_delete});
    m_form = new PageForm(m_session, m_list->actions());

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(done);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(m_list, 1);
    column->addWidget(m_form);

    connect(m_title, &QLineEdit::textEdited, this,
            [this](const QString& title) { setLessonTitle(m_session, title); });
    connect(done, &QPushButton::clicked, this, [this] {
        m_session.lesson().setEditsPages(false);
        m_player.turnTo(0);
    });
    connect(m_form, &PageForm::pageWanted, this, &PagesPanel::pageWanted);
    connect(m_list, &PageList::pageChosen, &m_player, &LessonPlayer::turnTo);
    connect(m_list, &PageList::pageDragged, this,
            [this](std::size_t from, std::size_t to) { movePage(m_session, from, to); });
    return QWidgetList{m_title, done, m_list} + m_form->controls();
}

void PagesPanel::showEvent(QShowEvent* event)
{
    SidePanel::showEvent(event);
    showLesson();
}

void PagesPanel::showLesson()
{
    setVisible(m_session.editsPages());
    if (isHidden() || !isBuilt())
        return;
    const DocumentState& lesson = m_session.lesson().state();
    if (m_title->text() != lesson.contents.title)
        m_title->setText(lesson.contents.title);
    m_list->showPages(lesson);
    m_up->setEnabled(lesson.page > 0);
    m_down->setEnabled(lesson.page + 1 < lesson.contents.pages.size());
    m_delete->setEnabled(lesson.contents.pages.size() > 1);
    m_form->showPage();
}

void PagesPanel::focusSentence()
{
    if (isBuilt())
        m_form->focusSentence();
}

} // namespace faro::ui

#include "moc_pages_panel.cpp"
