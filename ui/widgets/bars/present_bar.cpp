#include "bars/present_bar.h"

#include "bars/deck_bar.h"
#include "bars/scrubber.h"
#include "common/application_setup.h"
#include "common/icons.h"
#include "display_text.h"
#include "views/figure_view.h"

#include <faro/number_text.h>

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QScreen>

#include <algorithm>
#include <chrono>
#include <utility>

namespace faro::ui {
namespace {

constexpr std::chrono::milliseconds presentBarLingers(2500);

} // namespace

PresentBar::PresentBar(Session& session, DeckBar& deckBar, LessonPlayer& lessons,
                       QMenu& lessonsMenu)
    : m_session(session), m_deckBar(deckBar), m_lessons(lessons), m_row(new QHBoxLayout),
      m_progress(new QLabel), m_fields(new QHBoxLayout), m_notice(new Notice)
{
    setAccessibleName(tr("Present bar"));
    setLayoutDirection(Qt::LeftToRight); // A timeline runs as the deck does, in every language.
    QFont larger = font();
    larger.setPixelSize(
        qRound(fontInfo().pixelSize() * std::min(1.25, presentingScale(screen()->size()))));
    setFont(larger);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(m_row);
    column->addWidget(m_notice);
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setAccessibleDescription(tr("Note"));

    m_back = addButton(tr("Previous"), iconOf(Glyph::previous));
    m_row->addWidget(m_progress);
    m_on = addButton(tr("Next"), iconOf(Glyph::next));
    m_play = addButton(tr("Shuffle"), iconOf(Glyph::play));
    m_row->addLayout(m_fields);
    constexpr int narrowestScreenForOneRow = 1200;
    if (screen()->size().width() >= narrowestScreenForOneRow)
        m_row->addWidget(new Scrubber(session.playback()), 1);
    else
        column->insertWidget(1, new Scrubber(session.playback()));
    m_hideAnswer = addButton(tr("Hide Answer"));
    m_hideAnswer->setCheckable(true);
    addButton(tr("Lessons"))->setMenu(&lessonsMenu);
    const QPushButton* leave = addButton(tr("Leave Present"), iconOf(Glyph::cross));

    Playback& playback = session.playback();
    connect(m_back, &QPushButton::clicked, &lessons, &LessonPlayer::goBack);
    connect(m_on, &QPushButton::clicked, &lessons, &LessonPlayer::goOn);
    connect(m_play, &QPushButton::clicked, &deckBar, &DeckBar::shuffle);
    connect(m_hideAnswer, &QPushButton::clicked, this,
            [&session](bool hidden) { session.setView(&ViewOptions::hideAnswer, hidden); });
    connect(leave, &QPushButton::clicked, this, &PresentBar::leaveWanted);
    connect(&deckBar, &DeckBar::told, this, &PresentBar::say);

    connect(&session, &Session::changed, this, &PresentBar::followPresenting);
    connect(&playback, &Playback::moved, this, &PresentBar::showButtons);
    connect(&lessons, &LessonPlayer::changed, this, &PresentBar::showButtons);
    // Only the buttons that turn the page keep the focus, so that they can be pressed again.
    connect(&lessons, &LessonPlayer::turned, this, [this] {
        if (holdsFocus() && !m_on->hasFocus() && !m_back->hasFocus())
            Q_EMIT finished();
    });
    connect(&session.clock(), &Clock::ticked, this, &PresentBar::hideIfIdle);
    m_notice->hide();
    hide();
}

QPushButton* PresentBar::addButton(const QString& name, const QIcon& icon)
{
    auto* button = new QPushButton(icon, icon.isNull() ? name : QString());
    button->setAccessibleName(name);
    button->setAutoDefault(true);
    // A click leaves the focus on the stage, where Space plays.
    button->setFocusPolicy(Qt::TabFocus);
    if (!icon.isNull()) {
        button->setToolTip(name);
        button->setFixedWidth(40);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    }
    m_row->addWidget(button);
    return button;
}

void PresentBar::say(const QString& text, Notice::Tone tone)
{
    m_notice->say(text, tone);
    m_notice->setVisible(m_session.isPresenting() && !text.isEmpty());
    if (!m_notice->isHidden())
        appear();
}

void PresentBar::followPresenting()
{
    showButtons();
    if (m_session.isPresenting() == (m_fields->count() > 0))
        return;
    // The bar has a place of its own, so that it covers nothing and nothing moves when it comes.
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    policy.setRetainSizeWhenHidden(m_session.isPresenting());
    setSizePolicy(policy);
    if (m_session.isPresenting()) {
        const auto [size, routine] = m_deckBar.lendFields();
        m_fields->addWidget(size);
        m_fields->addWidget(routine);
        routine->setFixedWidth(std::clamp(screen()->size().width() / 4, 220, 380));
        setTabOrder(m_play, size);
        setTabOrder(size, routine);
        // Qt gives mouse moves to the widget under the pointer, so only the application sees them
        // all.
        qApp->installEventFilter(this);
    } else {
        qApp->removeEventFilter(this);
        m_deckBar.takeFieldsBack();
        m_notice->hide();
        hide();
    }
}

void PresentBar::showButtons()
{
    const bool inLesson = m_session.isInLesson();
    m_progress->setVisible(inLesson);
    m_progress->setText(inLesson ? m_lessons.progressText() : QString());
    m_back->setEnabled(m_lessons.canGoBack());
    m_on->setEnabled(m_lessons.canGoOn());
    m_hideAnswer->setChecked(m_session.view().hideAnswer);
    if (const bool isPlaying = m_session.playback().isPlaying();
        std::exchange(m_showsPause, isPlaying) != isPlaying) {
        m_play->setIcon(iconOf(isPlaying ? Glyph::pause : Glyph::play));
        m_play->setToolTip(isPlaying ? tr("Pause") : tr("Shuffle"));
    }
}

bool PresentBar::holdsFocus() const
{
    return isAncestorOf(window()->focusWidget());
}

void PresentBar::appear()
{
    show();
    linger();
}

void PresentBar::linger()
{
    m_hidingTime = m_session.clock().now() + presentBarLingers;
    m_session.clock().requestTick(presentBarLingers);
}

void PresentBar::hideIfIdle()
{
    if (isHidden())
        return;
    // The pointer or the focus has to move before the bar can go, and that makes it linger again.
    if (const Seconds left = m_hidingTime - m_session.clock().now(); left.count() > 0)
        m_session.clock().requestTick(left);
    else if (!underMouse() && !holdsFocus() && !QApplication::activePopupWidget())
        hide();
}

bool PresentBar::takesKey(const QKeyEvent& key)
{
    if (key.key() == Qt::Key_Escape && holdsFocus()) {
        m_deckBar.showPlan();
        Q_EMIT finished();
        return true;
    }
    if (key.key() == Qt::Key_Tab && isHidden()) {
        appear();
        (m_on->isEnabled() ? m_on : m_play)->setFocus(Qt::TabFocusReason);
        return true;
    }
    return false;
}

bool PresentBar::eventFilter(QObject* watched, QEvent* event)
{
    if (!watched->isWidgetType() || static_cast<QWidget*>(watched)->window() != window())
        return false;
    switch (event->type()) {
    case QEvent::MouseMove:
        // Qt also sends a move when a widget appears under a pointer that is still.
        if (const QPoint now = static_cast<QMouseEvent*>(event)->globalPosition().toPoint();
            std::exchange(m_pointer, now) != now)
            appear();
        return false;
    case QEvent::FocusIn:
        if (isVisible())
            linger();
        return false;
    case QEvent::ShortcutOverride:
        // Here Esc closes a field, where elsewhere it leaves Present.
        if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || !holdsFocus())
            return false;
        event->accept();
        return true;
    case QEvent::KeyPress:
        return takesKey(*static_cast<QKeyEvent*>(event));
    default:
        return false;
    }
}

} // namespace faro::ui

#include "moc_present_bar.cpp"
