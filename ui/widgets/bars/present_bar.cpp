#include "bars/present_bar.h"

#include "bars/routine_field.h"
#include "bars/size_field.h"
#include "common/application_setup.h"
#include "common/icons.h"
#include "display_text.h"
#include "stage/stage_layout.h"
#include "views/figure_view.h"

#include <faro/number_text.h>

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QScreen>

#include <algorithm>
#include <chrono>
#include <utility>

namespace faro::ui {
namespace {

constexpr std::chrono::milliseconds presentBarLingers(2500);

} // namespace

PresentBar::PresentBar(Session& session, LessonPlayer& lessons, QMenu& lessonsMenu, QWidget& parent)
    : QWidget(&parent), m_session(session), m_lessons(lessons), m_row(new QHBoxLayout),
      m_progress(new QLabel), m_size(new SizeField), m_routine(new RoutineField),
      m_notice(new Notice)
{
    setAccessibleName(tr("Present bar"));
    QFont larger = font();
    larger.setPixelSize(
        qRound(fontInfo().pixelSize() * std::min(1.25, presentingScale(screen()->size()))));
    setFont(larger);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 7, 12, 7);
    column->addLayout(m_row);
    column->addWidget(m_notice);
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setAccessibleDescription(tr("Note"));
    m_size->setFixedWidth(7 * larger.pixelSize());
    m_routine->setFixedWidth(20 * larger.pixelSize());

    m_back = addButton(tr("Previous"), iconOf(Glyph::previous));
    m_row->addWidget(m_progress);
    m_on = addButton(tr("Next"), iconOf(Glyph::next));
    m_play = addButton(tr("Shuffle"), iconOf(Glyph::play));
    m_row->addWidget(m_size);
    m_row->addWidget(m_routine);
    m_hideAnswer = addButton(tr("Hide Answer"));
    m_hideAnswer->setCheckable(true);
    addButton(tr("Lessons"))->setMenu(&lessonsMenu);
    const QPushButton* leave = addButton(tr("Leave Present"), iconOf(Glyph::cross));

    Playback& playback = session.playback();
    connect(m_back, &QPushButton::clicked, this,
            [&] { lessons.isOpen() ? lessons.goBack() : playback.previous(); });
    connect(m_on, &QPushButton::clicked, this,
            [&] { lessons.isOpen() ? lessons.goOn() : playback.next(); });
    connect(m_play, &QPushButton::clicked, &playback, &Playback::togglePlay);
    connect(m_hideAnswer, &QPushButton::clicked, this, [&session](bool hidden) {
        Settings settings = session.settings();
        settings.hideAnswer = hidden;
        session.setSettings(settings);
    });
    connect(leave, &QPushButton::clicked, this, &PresentBar::leaveWanted);
    connectFields();

    connect(&session.document(), &Document::changed, this, &PresentBar::showPlan);
    connect(&session, &Session::lookChanged, this, &PresentBar::followPresenting);
    connect(&playback, &Playback::moved, this, &PresentBar::showButtons);
    connect(&lessons, &LessonPlayer::changed, this, &PresentBar::showButtons);
    // Only the buttons that turn the page keep the focus, so that they can be pressed again.
    connect(&lessons, &LessonPlayer::changed, this, [this] {
        if (holdsFocus() && !m_on->hasFocus() && !m_back->hasFocus())
            Q_EMIT finished();
    });
    m_idle.setSingleShot(true);
    connect(&m_idle, &QTimer::timeout, this, &PresentBar::hideIfIdle);
    hide();
    showPlan();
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

void PresentBar::connectFields()
{
    Document& document = m_session.document();
    const auto setRoutine = [&document](const Routine& routine) {
        document.setRoutine(routine, tr("Change Routine"));
    };
    connect(m_size, &QLineEdit::returnPressed, this, [this, &document] {
        if (tryEdit([&] { document.resize(parseSize(m_size->text().toStdString())); }))
            Q_EMIT finished();
    });
    connect(m_size, &SizeField::stepped, this, [this, &document](int change) {
        tryEdit(
            [&] { document.resize(countedSize(toCount(document.plan().deck.size()) + change)); });
    });
    connect(m_routine->lineEdit(), &QLineEdit::returnPressed, this, [this, setRoutine] {
        if (tryEdit([&] { setRoutine(m_routine->read(m_session.plan().deck.size())); }))
            Q_EMIT finished();
    });
    connect(m_routine, &RoutineField::moveChosen, this, [this, setRoutine](const Move& move) {
        if (tryEdit([&] { setRoutine(Routine({move})); }))
            Q_EMIT finished();
    });
}

bool PresentBar::tryEdit(const std::function<void()>& edit)
{
    try {
        edit();
        showPlan();
        return true;
    } catch (const InputError& error) {
        say(translated(error.reason()), Notice::Tone::bad);
        return false;
    }
}

void PresentBar::focusSize()
{
    appear();
    m_size->setFocus();
    m_size->selectAll();
}

void PresentBar::focusRoutine()
{
    appear();
    m_routine->setFocus();
    m_routine->lineEdit()->selectAll();
}

void PresentBar::say(const QString& text, Notice::Tone tone)
{
    if (!m_session.isPresenting() || text.isEmpty())
        return;
    m_notice->say(text, tone);
    m_notice->show();
    appear();
}

void PresentBar::followPresenting()
{
    // Qt gives mouse moves to the widget under the pointer, so only the application sees them all.
    if (m_session.isPresenting()) {
        qApp->installEventFilter(this);
        showButtons();
    } else {
        qApp->removeEventFilter(this);
        hide();
    }
}

void PresentBar::showPlan()
{
    m_size->showSize(m_session.plan().deck.size());
    m_routine->showRoutine(m_session.plan().routine());
    m_notice->hide();
    if (isVisible())
        appear();
}

void PresentBar::showButtons()
{
    const bool inLesson = m_lessons.isOpen();
    m_progress->setVisible(inLesson);
    m_progress->setText(inLesson ? m_lessons.progressText() : QString());
    m_back->setEnabled(!inLesson || m_lessons.canGoBack());
    m_on->setEnabled(!inLesson || m_lessons.canGoOn());
    m_hideAnswer->setChecked(m_session.settings().hideAnswer);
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
    raise();
    place();
    m_idle.start(presentBarLingers);
}

void PresentBar::place()
{
    const int width = m_row->sizeHint().grownBy(layout()->contentsMargins()).width();
    const int height = std::max(heightForWidth(width), layout()->minimumSize().height());
    const QWidget& room = *parentWidget();
    // The stage's footer has the sum of a followed card, so the bar stays above it.
    const int beneath = 14 + qRound(stageFooterHeight * presentingScale(window()->size()));
    setGeometry((room.width() - width) / 2, room.height() - height - beneath, width, height);
}

void PresentBar::hideIfIdle()
{
    // The pointer or the focus has to move before the bar can go, and that starts the timer again.
    if (!underMouse() && !holdsFocus() && !QApplication::activePopupWidget())
        hide();
}

bool PresentBar::takesKey(const QKeyEvent& key)
{
    if (key.key() == Qt::Key_Escape && holdsFocus()) {
        showPlan();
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
            m_idle.start(presentBarLingers);
        return false;
    case QEvent::Resize:
    case QEvent::LayoutRequest:
        if (watched == parent() || (watched == this && event->type() == QEvent::LayoutRequest))
            place();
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

void PresentBar::hideEvent(QHideEvent* /*event*/)
{
    m_idle.stop();
    showPlan();
}

void PresentBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.rule);
    painter.setBrush(theme.window);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 15, 15);
}

} // namespace faro::ui

#include "moc_present_bar.cpp"
