#include "views/stage_view.h"

#include "common/application_setup.h"
#include "paint/text_painter.h"
#include "stage/close_up.h"
#include "stage/deck_painter.h"
#include "stage/phase_picture.h"
#include "stage/stage_captions.h"
#include "stage/stage_figure.h"
#include "stage/teeth.h"
#include "views/session_frame.h"
#include "views/why_choice.h"

#include <QAbstractButton>
#include <QApplication>
#include <QContextMenuEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QPixmap>
#include <QToolTip>

#include <cmath>

namespace faro::ui {
namespace {

constexpr std::size_t mostPhases = 4;
constexpr QSize buttonSize(62, 44);

} // namespace

/// A phase's name under a small picture of how the cards lie when it ends.
class PhaseButton : public QAbstractButton {
public:
    explicit PhaseButton(QWidget* parent) : QAbstractButton(parent)
    {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
    }

    void present(const Move& move, const Phase& phase, bool current)
    {
        if (m_move == move && m_phase.kind == phase.kind && m_current == current)
            return;
        m_picture = {};
        m_move = move;
        m_phase = phase;
        m_current = current;
        setText(phaseName(move, phase.kind));
        setAccessibleDescription(StageView::tr("Goes to the end of this phase."));
        update();
    }

    const Phase& phase() const { return m_phase; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF box = QRectF(rect()).adjusted(1, 1, -1, -1);
        painter.setPen(hasFocus() ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
        const QColor& idle = underMouse() ? theme.window : theme.panel;
        painter.setBrush(m_current ? theme.accentWash : idle);
        painter.drawRoundedRect(box, 7, 7);
        if (m_move && m_picture.size() != size() * devicePixelRatio()) {
            m_picture = QPixmap(size() * devicePixelRatio());
            m_picture.setDevicePixelRatio(devicePixelRatio());
            m_picture.fill(Qt::transparent);
            QPainter picture(&m_picture);
            picture.setRenderHint(QPainter::Antialiasing);
            paintPhasePicture(picture, {8, 4, width() - 16.0, 23}, *m_move, m_phase.kind);
        }
        painter.drawPixmap(0, 0, m_picture);
        paintFittedLine(
            painter, {0, 27, box.right(), 15}, text(),
            {11, m_current ? theme.accent : theme.mutedInk, Qt::AlignHCenter, m_current});
    }

private:
    std::optional<Move> m_move;
    Phase m_phase;
    bool m_current = false;
    QPixmap m_picture; ///< It is kept, since the button is repainted with every frame of the stage.
};

StageView::StageView(Session& session) : FigureView(session, tr("Stage"))
{
    for (std::size_t i = 0; i < mostPhases; ++i) {
        auto* button = m_buttons.emplace_back(new PhaseButton(this));
        connect(button, &QAbstractButton::clicked, this, [this, button] {
            if (this->session().timeline())
                this->session().playback().glideTo(advanced({shownStep()}, button->phase().end),
                                                   true);
        });
    }
    m_whyChoice = new WhyChoice(session, this);
    connect(&session, &Session::changed, this, &StageView::showPhases);
    showPhases();
}

void StageView::playheadMoved()
{
    m_grab.reset();
    showPhases();
    if (session().view().followed && viewport().zoom > 1)
        revealFollowed();
}

Count StageView::shownStep() const
{
    const Playback& playback = session().playback();
    const Playhead& at = playback.drawnPlayhead();
    const bool isLast = at.step == playback.end();
    return at.fraction == 0 && (playback.isWovenAt(at.step) || isLast) ? Count(at.step - 1)
                                                                       : at.step;
}

void StageView::showPhases()
{
    const Frame frame = frameOf(session());
    std::vector<Phase> phases;
    if (frame.appearance.output == Output::window && !frame.showsRings() && !frame.view.why) {
        // A click may itself change the deck, and is lost if its button is hidden for a moment.
        const Move& move = frame.run.isReady() ? frame.run.moveAfter(shownStep())
                                               : frame.routine().moves().front();
        phases = phasesOf(move, frame.view.turtleAndHare);
        const double fraction = !frame.run.isReady()
                                        || (frame.moment().pictured.fraction == 0
                                            && !frame.moment().keepsPacketColorsBefore)
                                    ? 0
                                    : distance({shownStep()}, session().playback().drawnPlayhead());
        for (std::size_t i = 0; i < phases.size(); ++i)
            m_buttons.at(i)->present(move, phases[i],
                                     fraction > 0 && i == phaseAt(phases, fraction));
    }
    const bool hasChoice = frame.appearance.output == Output::window && frame.view.why;
    const int reserved = hasChoice ? m_whyChoice->sizeHint().width()
                                   : static_cast<int>(phases.size()) * buttonSize.width();
    int x = width() - 8 - reserved;
    m_whyChoice->setGeometry({{x, 3}, m_whyChoice->sizeHint()});
    m_whyChoice->setVisible(hasChoice);
    for (std::size_t i = 0; i < m_buttons.size(); ++i, x += buttonSize.width()) {
        m_buttons[i]->setGeometry({{x, 2}, buttonSize});
        m_buttons[i]->setVisible(i < phases.size());
    }
    if (std::exchange(m_reserved, reserved) != reserved)
        setFigure(std::make_shared<const StageFigure>(reserved));
    else
        refresh();
}

bool StageView::canMoveCardsByHand() const
{
    const Frame& frame = picture().frame;
    return frame.run.isReady() && frame.run.timeline() == session().timeline()
           && session().fitsInMemory()
           && frame.moment().pictured == Playhead{session().playback().step()};
}

Index StageView::positionOf(Index card) const
{
    return picture().frame.run.orderAt(picture().frame.moment().reportedStep).positionOf(card);
}

Index StageView::dropPosition() const
{
    const Picture& shown = picture();
    return positionNear(shown.frame, stageLayout(shown.frame, shown.viewport),
                        *m_grab->now / shown.scale);
}

void StageView::contextMenuEvent(QContextMenuEvent* event)
{
    if (!canMoveCardsByHand())
        return;
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    const std::optional<Index> card = byKey ? session().view().followed : hitAt(event->pos()).card;
    if (card)
        Q_EMIT cardMenuWanted(
            *card, positionOf(*card),
            byKey ? mapToGlobal((locateFollowed().value_or(QPointF()) * picture().scale).toPoint())
                  : event->globalPos());
}

void StageView::mousePressEvent(QMouseEvent* event)
{
    FigureView::mousePressEvent(event);
    m_grab.reset();
    // Without the Steps panel, a click that slips is still only a click. In a zoomed view, dragging
    // pans.
    if (const auto card = hitAt(event->position()).card;
        card && session().showsSteps() && !session().view().why && !session().isPresenting()
        && canMoveCardsByHand() && viewport().zoom == 1 && event->button() == Qt::LeftButton)
        m_grab = {*card, event->position()};
}

void StageView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_grab || !canMoveCardsByHand()
        || (!m_grab->now
            && (event->position() - m_grab->start).manhattanLength()
                   <= QApplication::startDragDistance())) {
        FigureView::mouseMoveEvent(event);
        return;
    }
    m_grab->now = event->position();
    setCursor(Qt::ClosedHandCursor);
    QToolTip::hideText();
    update();
}

void StageView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_grab || !m_grab->now || !canMoveCardsByHand()) {
        m_grab.reset();
        FigureView::mouseReleaseEvent(event);
        return;
    }
    const Index from = positionOf(m_grab->card);
    const Index to = dropPosition();
    m_grab.reset();
    unsetCursor();
    update();
    if (from != to && rect().contains(event->position().toPoint()))
        Q_EMIT cardDragged(from, to);
}

void StageView::paintEvent(QPaintEvent* event)
{
    FigureView::paintEvent(event);
    if (!m_grab || !m_grab->now || !canMoveCardsByHand())
        return;
    const Picture& shown = picture();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(shown.scale, shown.scale);
    paintDraggedCard(painter, shown.frame, stageLayout(shown.frame, shown.viewport), m_grab->card,
                     *m_grab->now / shown.scale);
}

void StageView::resizeEvent(QResizeEvent* /*event*/)
{
    showPhases();
}

void StageView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->modifiers().testFlag(Qt::ShiftModifier) ? Qt::Key_unknown : event->key();
    // Left and Right go card by card, as in the close-up; Up and Down go a few pixels along a large
    // deck.
    const Band band = stageLayout(frameOf(session()), viewport()).whole.band;
    if (key == Qt::Key_Escape && m_grab) {
        m_grab.reset();
        update();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        followNeighbour(Count(std::ceil(narrowestTooth / band.pitch()))
                        * (key == Qt::Key_Up ? -1 : 1));
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        followAt([position = key == Qt::Key_Home ? 0 : band.size - 1](auto) {
            return toCount(position);
        });
    } else {
        FigureView::keyPressEvent(event);
    }
}

} // namespace faro::ui

#include "moc_stage_view.cpp"
