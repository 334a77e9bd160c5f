#include "cycles_tab.h"

#include "cycles_figure.h"
#include "figure_view.h"
#include "notices.h"
#include "session_frame.h"
#include "why_text.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTextBrowser>

namespace faro::ui {
namespace {

constexpr std::size_t mostCycles = 500;

} // namespace

CyclesTab::CyclesTab(Session& session) : m_session(session) {}

void CyclesTab::showEvent(QShowEvent* /*event*/)
{
    // Text widgets are slow to make, so the first screen does not wait for them.
    if (!m_cycles)
        build();
    showAll();
}

void CyclesTab::build()
{
    auto* circle = new FigureView(m_session, tr("Cycles"), std::make_shared<const CyclesFigure>());
    m_cycles = new QPlainTextEdit;
    m_cycles->setAccessibleName(tr("List of cycles"));
    m_cycles->setReadOnly(true);
    m_cycles->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_cycles->document()->setDocumentMargin(8);
    auto* fromZero = new QCheckBox(tr("Number from 0"));
    fromZero->setChecked(m_session.settings().numberFromZero);
    m_why = new QTextBrowser;
    m_why->setAccessibleName(tr("Why"));
    m_why->setOpenLinks(false);
    m_why->document()->setDocumentMargin(10);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(circle, 0, 0, 2, 1);
    grid->addWidget(m_cycles, 0, 1);
    grid->addWidget(fromZero, 1, 1);
    grid->addWidget(m_why, 0, 2, 2, 1);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 5);
    grid->setColumnStretch(2, 8);
    for (QFrame* text : std::initializer_list<QFrame*>{m_cycles, m_why}) {
        text->setFrameShape(QFrame::NoFrame);
        text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        part->show();
    setFocusProxy(circle);

    connect(fromZero, &QCheckBox::toggled, this, [this](bool on) {
        Settings settings = m_session.settings();
        settings.numberFromZero = on;
        m_session.setSettings(settings);
    });
    connect(m_cycles, &QPlainTextEdit::cursorPositionChanged, this, &CyclesTab::lightChosen);
    connect(m_why, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        attempt(this, tr("That size was not opened."),
                [&] { m_session.document().resize(link.path().toULongLong()); });
    });
    connect(&m_session, &Session::changed, this, &CyclesTab::showAll);
    connect(&m_session, &Session::settingsChanged, this, &CyclesTab::showAll, Qt::QueuedConnection);
    connect(&m_session, &Session::choiceChanged, this, &CyclesTab::showChoice);
}

void CyclesTab::showAll()
{
    if (!isVisible())
        return;
    const QSignalBlocker blocker(m_cycles);
    m_cycles->setPlainText(cycleLines(frameOf(m_session), mostCycles).join('\n'));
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
    if (const auto cycle = frame.chosenCycle(); cycle && *cycle < mostCycles && !frame.hideAnswer) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor =
            QTextCursor(m_cycles->document()->findBlockByNumber(static_cast<int>(*cycle) + 1));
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
    const bool isCycle = cycles && line >= 1 && line <= std::min(cycles->size(), mostCycles);
    m_session.light(isCycle ? std::optional(line - 1) : std::nullopt);
}

} // namespace faro::ui
