#include "views/cycles_tab.h"

#include "common/notices.h"
#include "common/style.h"
#include "tabs/why_text.h"
#include "views/session_frame.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>
#include <QUrl>

#include <algorithm>

namespace faro::ui {
namespace {

constexpr std::size_t mostCycles = 500;
constexpr int listWidth = 250;

bool listsCycles(const Frame& frame)
{
    return frame.run.cycles() != nullptr;
}

} // namespace

CyclesTab::CyclesTab(Session& session, QWidget* picture)
    : m_session(session), m_picture(picture), m_grid(new QGridLayout)
{
    auto* page = new QWidget;
    page->setLayout(m_grid);
    m_grid->setContentsMargins({});
    m_grid->addWidget(picture, 0, 0);
    m_grid->setColumnStretch(0, 1);
    m_grid->setHorizontalSpacing(0);
    setWidget(page);
    page->setBackgroundRole(QPalette::Base);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(picture);
    picture->installEventFilter(this);
}

void CyclesTab::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    arrange();
}

bool CyclesTab::eventFilter(QObject* watched, QEvent* event)
{
    // The picture has nothing to zoom, so its wheel scrolls the page.
    if (watched == m_picture && event->type() == QEvent::Wheel)
        return QCoreApplication::sendEvent(verticalScrollBar(), event);
    if (watched == m_picture && event->type() == QEvent::FocusIn)
        verticalScrollBar()->setValue(0);
    return QScrollArea::eventFilter(watched, event);
}

void CyclesTab::showEvent(QShowEvent* /*event*/)
{
    // Text widgets are slow to make, so the first screen does not wait for them.
    if (!m_cycles)
        build();
    showAll();
    verticalScrollBar()->setValue(0);
}

void CyclesTab::build()
{
    m_cycles = new QPlainTextEdit;
    m_cycles->setAccessibleName(tr("List of cycles"));
    m_cycles->setReadOnly(true);
    m_cycles->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_cycles->document()->setDocumentMargin(8);
    m_cycles->setFrameShape(NoFrame);
    m_cycles->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_cycles->setMinimumHeight(5 * fontMetrics().height());
    m_heading = new Notice;
    m_list = new QWidget;
    m_list->setFixedWidth(listWidth);
    auto* column = new QVBoxLayout(m_list);
    column->setContentsMargins(8, 6, 0, 0);
    column->setSpacing(0);
    m_heading->setIndent(8);
    column->addWidget(m_heading);
    column->addWidget(m_cycles, 1);

    m_notes = new QLabel;
    m_notes->setAccessibleDescription(tr("Notes on the count"));
    m_notes->setTextFormat(Qt::RichText);
    m_notes->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_notes->setWordWrap(true);
    m_notes->setAlignment(Qt::AlignTop);
    m_notes->setContentsMargins(16, 0, 8, 0);
    // A count of a thousand digits must not widen the page.
    m_notes->setMinimumWidth(1);
    m_grid->addWidget(m_notes, 1, 0);
    m_grid->addWidget(m_list, 1, 1);

    m_toNotes = new QPushButton(tr("Notes ↓"));
    m_toNotes->setAccessibleName(tr("Notes"));
    m_toNotes->setAutoDefault(true);
    makeSnug(m_toNotes);
    m_grid->addWidget(m_toNotes, 0, 2, Qt::AlignBottom);

    connect(m_toNotes, &QPushButton::clicked, this, [this] {
        m_notes->setFocus();
        verticalScrollBar()->setValue(m_notes->y());
    });
    connect(m_cycles, &QPlainTextEdit::cursorPositionChanged, this, &CyclesTab::lightChosen);
    connect(m_notes, &QLabel::linkActivated, this, [this](const QString& link) {
        attempt(this, tr("That size was not opened."),
                [&] { m_session.document().resize(QUrl(link).path().toULongLong()); });
    });
    connect(&m_session, &Session::changed, this, &CyclesTab::showAll);
}

void CyclesTab::arrange()
{
    constexpr int narrowestWithListBeside = 1150;
    constexpr int ampleHeight = 320;
    if (!m_list)
        return;
    const bool isBeside = width() >= narrowestWithListBeside && !m_list->isHidden();
    const bool isBeneath = !isBeside && !m_list->isHidden();
    for (QWidget* part : std::initializer_list<QWidget*>{m_picture, m_list, m_notes})
        m_grid->removeWidget(part);
    m_grid->addWidget(m_picture, 0, 0, 1, isBeside ? 1 : 2);
    m_grid->addWidget(m_list, isBeside ? 0 : 1, 1, 1, isBeside ? 1 : 2);
    m_grid->addWidget(m_notes, 1, 0, 1, isBeneath ? 1 : 3);
    m_toNotes->setVisible(!m_notes->isHidden()
                          && height() < ampleHeight + 3 * fontMetrics().height());
    // Otherwise the list beneath the button would widen it.
    m_grid->setColumnMinimumWidth(1, isBeneath ? listWidth - m_toNotes->sizeHint().width() : 0);
    m_grid->setRowStretch(0, 1);
    m_picture->setMinimumHeight(std::min(height(), ampleHeight));
    m_picture->setMaximumHeight(height());
}

void CyclesTab::showAll()
{
    if (!isVisible())
        return;
    const QSignalBlocker blocker(m_cycles);
    const Frame frame = frameOf(m_session);
    const bool hasText = frame.run.cycleCount().has_value() && !m_session.isPresenting();
    m_list->setVisible(hasText && m_session.fitsInMemory());
    m_notes->setVisible(hasText);
    arrange();
    m_heading->say(listsCycles(frame) ? cyclesHeading(frame) : QString());
    // Setting the same text again would take the cursor from the cycle that it has just chosen.
    const QString lines = listsCycles(frame) ? cycleLines(frame, mostCycles).join('\n') : QString();
    if (lines != m_cycles->toPlainText())
        m_cycles->setPlainText(lines);
    showChoice();
}

void CyclesTab::showChoice()
{
    if (!isVisible())
        return;
    const Frame frame = frameOf(m_session);
    m_notes->setText(whyHtml(frame));

    QList<QTextEdit::ExtraSelection> marks;
    if (const auto cycle = frame.chosenCycle();
        listsCycles(frame) && cycle && *cycle < mostCycles) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor =
            QTextCursor(m_cycles->document()->findBlockByNumber(static_cast<int>(*cycle)));
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        mark.format.setBackground(frame.theme().accent);
        mark.format.setForeground(QColor(inkOn(frame.theme().accent.rgb())));
    }
    m_cycles->setExtraSelections(marks);
}

void CyclesTab::lightChosen()
{
    const Cycles* cycles = m_session.run().cycles();
    const auto line = static_cast<std::size_t>(m_cycles->textCursor().blockNumber());
    const bool isCycle = cycles != nullptr && line < std::min(cycles->size(), mostCycles);
    m_session.setView(&ViewOptions::litCycle, isCycle ? std::optional(line) : std::nullopt);
}

} // namespace faro::ui

#include "moc_cycles_tab.cpp"
