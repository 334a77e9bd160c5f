#include "lessons/lesson_panel.h"

#include "common/application_setup.h"
#include "common/icons.h"
#include "common/notices.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace faro::ui {
namespace {

constexpr int smallestWords = 15;

/// The width of a line, in ems, at which the longest pages take two lines.
constexpr int lineLength = 43;

} // namespace

LessonPanel::LessonPanel(Session& session, LessonPlayer& player)
    : m_session(session), m_player(player), m_words(new Notice({}, Notice::Tone::plain)),
      m_controls(new QWidget), m_progress(new Notice), m_ending(new Notice(tr("The end"))),
      m_back(new QPushButton(iconOf(Glyph::previous), {})),
      m_on(new QPushButton(iconOf(Glyph::next), tr("Go On")))
{
    m_words->setAccessibleDescription(tr("Lesson"));
    m_words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_progress->setWordWrap(false);
    m_progress->setAlignment(Qt::AlignCenter);
    m_back->setAccessibleName(tr("Go Back"));
    m_back->setToolTip(tr("Go back (Page Up)"));
    m_back->setFixedWidth(36);
    m_on->setToolTip(tr("Play this page, and go on (Page Down)"));
    m_on->setLayoutDirection(Qt::RightToLeft); // The arrow goes after the words.
    auto* leave = new QPushButton(iconOf(Glyph::cross), {});
    leave->setAccessibleName(tr("Leave Lesson"));
    leave->setToolTip(tr("Leave the lesson, and go back to your own deck"));
    leave->setFixedWidth(36);

    auto* grid = new QGridLayout(m_controls);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(m_progress, 0, 0, 1, 3);
    int column = 0;
    for (QPushButton* button : {m_back, m_on, leave}) {
        // A click leaves the focus where it is, so that Space still plays the deck.
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoDefault(true);
        grid->addWidget(button, 1, column++);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(20, 8, 12, 8);
    row->setSpacing(12);
    row->addWidget(m_words, 1);
    m_ending->setWordWrap(false);
    row->addWidget(m_ending);
    row->addWidget(m_controls, 0, Qt::AlignVCenter);

    connect(m_back, &QPushButton::clicked, &player, &LessonPlayer::goBack);
    connect(m_on, &QPushButton::clicked, &player, &LessonPlayer::goOn);
    connect(leave, &QPushButton::clicked, this, &LessonPanel::leaveWanted);
    connect(&player, &LessonPlayer::changed, this, &LessonPanel::showPage);
    connect(&session, &Session::changed, this, &LessonPanel::fitWords);
    hide();
}

void LessonPanel::showPage()
{
    if (m_session.isInLesson()) {
        m_words->setText(m_session.lesson().page().sentence);
        m_progress->setText(m_player.progressText());
        m_back->setEnabled(m_player.canGoBack());
        m_on->setEnabled(m_player.canGoOn());
    }
    setVisible(m_session.isInLesson());
    fitWords();
}

void LessonPanel::fitWords()
{
    if (isHidden())
        return;
    m_controls->setVisible(!m_session.isPresenting());
    // Present hides the page numbers, and a clicker that does nothing would seem broken.
    m_ending->setVisible(m_session.isPresenting() && !m_player.canGoOn());
    layout()->activate();
    QFont large = font();
    large.setBold(true);
    large.setPixelSize(std::max(smallestWords, m_words->width() / lineLength));
    m_words->setFont(large);
    // There is room for the longest page, so that the stage stays still when a page turns.
    int height = 0;
    for (const Page& page : m_session.lesson().state().contents.pages) {
        const QRect lines = QFontMetrics(large).boundingRect(0, 0, m_words->width(), 0,
                                                             Qt::TextWordWrap, page.sentence);
        height = std::max(height, lines.height());
    }
    m_words->setFixedHeight(height);
}

void LessonPanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitWords();
}

void LessonPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(currentTheme().accentWash);
    painter.drawRoundedRect(rect(), 9, 9);
}

} // namespace faro::ui

#include "moc_lesson_panel.cpp"
