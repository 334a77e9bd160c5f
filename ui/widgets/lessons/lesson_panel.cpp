#include "lessons/lesson_panel.h"

#include "common/application_setup.h"
#include "common/icons.h"
#include "common/notices.h"
#include "common/side_panel.h"
#include "paint/text_painter.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QImage>
#include <QPainter>
#include <QPushButton>
#include <QtMath>

#include <algorithm>

namespace faro::ui {

/// A page's sentence, in the largest type that leaves room for the cards.
class SentenceLabel : public QLabel {
public:
    SentenceLabel()
    {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    /// Takes two lines of the usual type, so that the stage stays still when a page turns. A longer
    /// sentence gets smaller type, and then more height.
    void fit()
    {
        constexpr int emsInALine = 43;
        QImage scratch(1, 1, QImage::Format_RGB32);
        QPainter painter(&scratch);
        const TextStyle usual{std::max(15.0, 1.0 * width() / emsInALine), {}, Qt::AlignLeft, true};
        const double twoLines = 2 * usersParagraphHeight(painter, "Ág", usual, width());
        const double most = std::max(twoLines, 0.3 * window()->height());
        m_style = fittedToParagraph(painter, text(), usual, {1.0 * width(), twoLines},
                                    std::max(14.0, 0.75 * usual.size));
        m_style = fittedToParagraph(painter, text(), m_style, {1.0 * width(), most}, 6);
        constexpr int overshoot = 4; // In small type, tall letters can reach beyond their line.
        setFixedHeight(
            overshoot
            + qCeil(std::max(twoLines, usersParagraphHeight(painter, text(), m_style, width()))));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_style.color = currentTheme().ink;
        paintUsersParagraph(painter, rect(), text(), m_style);
    }
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

private:
    TextStyle m_style;
};

LessonPanel::LessonPanel(Session& session, LessonPlayer& player)
    : m_session(session), m_player(player), m_words(new SentenceLabel), m_controls(new QWidget),
      m_progress(new Notice), m_ending(boldLabel({})),
      m_back(new QPushButton(iconOf(Glyph::previous), {})),
      m_on(new QPushButton(iconOf(Glyph::next), tr("Go On")))
{
    m_words->setAccessibleDescription(tr("Lesson"));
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

    m_controls->setLayoutDirection(Qt::LeftToRight); // The arrows point as the deck runs.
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
    m_ending->setForegroundRole(QPalette::PlaceholderText);
    row->addWidget(m_ending);
    row->addWidget(m_controls, 0, Qt::AlignVCenter);

    connect(m_back, &QPushButton::clicked, &player, &LessonPlayer::goBack);
    connect(m_on, &QPushButton::clicked, &player, &LessonPlayer::goOn);
    connect(leave, &QPushButton::clicked, this, &LessonPanel::leaveWanted);
    connect(&player, &LessonPlayer::changed, this, &LessonPanel::showPage);
    connect(&session, &Session::changed, this, &LessonPanel::showPage);
    hide();
}

void LessonPanel::showPage()
{
    setVisible(m_session.isInLesson());
    if (isHidden())
        return;
    m_progress->setText(m_player.progressText());
    m_back->setEnabled(m_player.canGoBack());
    m_on->setEnabled(m_player.canGoOn());
    m_controls->setVisible(!m_session.isPresenting());
    // At the end, a clicker that does nothing would seem broken.
    m_ending->setText(m_player.canGoOn() ? m_player.progressText() : tr("The end"));
    m_ending->setVisible(m_session.isPresenting());
    if (const QString& sentence = m_session.lesson().page().sentence; m_words->text() != sentence) {
        m_words->setText(sentence);
        m_words->fit();
    }
}

void LessonPanel::paintEvent(QPaintEvent* /*event*/)
{
    paintRounded(*this, currentTheme().accentWash);
}

} // namespace faro::ui

#include "moc_lesson_panel.cpp"
