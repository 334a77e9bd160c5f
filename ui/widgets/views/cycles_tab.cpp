#include "views/cycles_tab.h"

#include "common/notices.h"
#include "tabs/why_text.h"
#include "views/session_frame.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTextBrowser>

namespace faro::ui {
namespace {

constexpr std::size_t mostCycles = 500;

bool listsCycles(const Frame& frame)
{
    return frame.cycles() != nullptr && frame.shownCycleCount();
}

} // namespace

CyclesTab::CyclesTab(Session& session, QWidget* picture) : m_session(session)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(picture, 5);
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
    m_why = new QTextBrowser;
    m_why->setAccessibleName(tr("Why"));
    m_why->setOpenLinks(false);
    m_why->document()->setDocumentMargin(10);

    m_cycles->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_heading = new Notice;
    m_list = new QWidget;
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(m_list);
    column->setContentsMargins({});
    column->addWidget(m_heading);
    column->addWidget(m_cycles, 1);
    auto* row = static_cast<QHBoxLayout*>(layout());
    row->addWidget(m_list, 5);
    row->addWidget(m_why, 8);
    for (QFrame* text : std::initializer_list<QFrame*>{m_cycles, m_why}) {
        text->setFrameShape(QFrame::NoFrame);
        text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        part->show();

    connect(m_cycles, &QPlainTextEdit::cursorPositionChanged, this, &CyclesTab::lightChosen);
    connect(m_why, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        attempt(this, tr("That size was not opened."),
                [&] { m_session.document().resize(link.path().toULongLong()); });
    });
    connect(&m_session, &Session::changed, this, &CyclesTab::showAll);
    connect(&m_session, &Session::lookChanged, this, &CyclesTab::showAll, Qt::QueuedConnection);
    connect(&m_session, &Session::choiceChanged, this, &CyclesTab::showChoice);
}

void CyclesTab::showAll()
{
    if (!isVisible())
        return;
    const QSignalBlocker blocker(m_cycles);
    const Frame frame = frameOf(m_session);
    m_list->setVisible(m_session.fitsInMemory() && frame.showsCycles());
    m_why->setVisible(frame.showsCycles() || frame.routine.isRandom());
    m_heading->say(listsCycles(frame) ? cyclesHeading(frame) : QString());
    m_cycles->setPlainText(listsCycles(frame) ? cycleLines(frame, mostCycles).join('\n')
                                              : QString());
    m_whyHtml.clear();
    m_why->clear();
    showChoice();
}

void CyclesTab::showChoice()
{
    if (!isVisible())
        return;
    const Frame frame = frameOf(m_session);
    if (const QString html = whyHtml(frame); std::exchange(m_whyHtml, html) != html)
        m_why->setHtml(html);

    QList<QTextEdit::ExtraSelection> marks;
    if (const auto cycle = frame.chosenCycle();
        listsCycles(frame) && cycle && *cycle < mostCycles) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor =
            QTextCursor(m_cycles->document()->findBlockByNumber(static_cast<int>(*cycle)));
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        mark.format.setBackground(frame.theme.accent);
        mark.format.setForeground(QColor(inkOn(frame.theme.accent.rgb())));
    }
    m_cycles->setExtraSelections(marks);
}

void CyclesTab::lightChosen()
{
    const Cycles* cycles = frameOf(m_session).cycles();
    const auto line = static_cast<std::size_t>(m_cycles->textCursor().blockNumber());
    const bool isCycle = cycles != nullptr && line < std::min(cycles->size(), mostCycles);
    m_session.light(isCycle ? std::optional(line) : std::nullopt);
}

} // namespace faro::ui

#include "moc_cycles_tab.cpp"
