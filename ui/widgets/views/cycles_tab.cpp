#include "views/cycles_tab.h"

#include "common/notices.h"
#include "tabs/cycles_text.h"
#include "views/session_frame.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTextBlock>
#include <QUrl>

#include <algorithm>

namespace faro::ui {
namespace {

constexpr std::size_t mostCycles = 500;

bool listsCycles(const Frame& frame)
{
    return frame.run.cycles() != nullptr;
}

} // namespace

CyclesTab::CyclesTab(Session& session, QWidget* picture) : m_session(session)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(picture, 4);
    setBackgroundRole(QPalette::Base);
    setFocusProxy(picture);
}

void CyclesTab::showEvent(QShowEvent* /*event*/)
{
    // Text widgets are slow to make, so the first screen does not wait for them.
    if (!m_cycles)
        build();
    showAll();
}

void CyclesTab::build()
{
    m_cycles = new QPlainTextEdit;
    m_cycles->setAccessibleName(tr("List of cycles"));
    m_cycles->setReadOnly(true);
    m_cycles->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_cycles->document()->setDocumentMargin(8);
    m_cycles->setFrameShape(QFrame::NoFrame);
    m_cycles->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_heading = new Notice;
    m_list = new QWidget;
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
    m_notesArea = new QScrollArea;
    m_notesArea->setWidget(m_notes);
    m_notesArea->setWidgetResizable(true);
    m_notesArea->setFrameShape(QFrame::NoFrame);
    m_notesArea->setFocusPolicy(Qt::NoFocus);
    m_notes->setBackgroundRole(QPalette::Base);
    auto& row = static_cast<QHBoxLayout&>(*layout());
    for (QWidget* part : std::initializer_list<QWidget*>{m_notesArea, m_list}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row.addWidget(part, 3);
    }

    connect(m_cycles, &QPlainTextEdit::cursorPositionChanged, this, &CyclesTab::lightChosen);
    connect(m_notes, &QLabel::linkActivated, this, [this](const QString& link) {
        attempt(this, tr("That size was not opened."),
                [&] { m_session.document().resize(QUrl(link).path().toULongLong()); });
    });
    connect(&m_session, &Session::changed, this, &CyclesTab::showAll);
}

void CyclesTab::showAll()
{
    if (!isVisible())
        return;
    const QSignalBlocker blocker(m_cycles);
    const Frame frame = frameOf(m_session);
    const bool hasText = frame.run.cycleCount().has_value();
    m_list->setVisible(hasText && m_session.fitsInMemory());
    m_notesArea->setVisible(hasText);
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
    m_notes->setText(cyclesHtml(frame));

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
