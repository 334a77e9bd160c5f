#include "lessons/page_form.h"

#include "common/choice_box.h"
#include "common/claim_keys.h"
#include "common/notices.h"
#include "common/side_panel.h"
#include "common/style.h"
#include "display_text.h"
#include "lessons/page_list.h"
#include "page_editing.h"
#include "views.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>
#include <vector>

namespace faro::ui {

PageForm::PageForm(Session& session, const QList<QAction*>& edits)
    : m_session(session), m_heading(boldLabel({})), m_sentence(new QPlainTextEdit),
      m_plays(new ChoiceBox(tr("A press plays"))), m_presses(new QSpinBox),
      m_panes(new ChoiceBox(tr("The page shows"))), m_notice(new Notice),
      m_update(new QPushButton(tr("Update Page"))), m_add(new QPushButton(tr("Add as a Page")))
{
    for (QAction* edit : edits)
        m_edits << buttonFor(edit);
    m_sentence->setAccessibleName(tr("Sentence"));
    m_sentence->setPlaceholderText(tr("Type this page’s sentence."));
    m_sentence->setTabChangesFocus(true);
    m_sentence->setUndoRedoEnabled(false);
    m_sentence->installEventFilter(this);
    leaveUndoToTheDocument(*m_sentence);
    m_plays->setToolTip(tr("What Page Down or a clicker plays on this page, before it goes on. A "
                           "phase is a cut, a spread or a weave."));
    m_presses->setAccessibleName(tr("Presses"));
    m_presses->setToolTip(tr("How many presses play on this page"));
    m_presses->setRange(1, mostPresses);
    m_presses->setKeyboardTracking(false);
    m_notice->setAccessibleDescription(tr("Page"));
    m_notice->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    m_update->setToolTip(tr("Make this page what the window shows now"));
    m_add->setToolTip(tr("Make what the window shows a new page, after this one"));
    layOut();

    connect(m_sentence, &QPlainTextEdit::textChanged, this, &PageForm::readSentence);
    connect(m_plays, &QComboBox::activated, this, [this] {
        changePage(m_session, tr("Change What a Press Plays"), [this](Page& page) {
            page.plays = static_cast<Plays>(m_plays->currentData().toInt());
            page.presses = page.plays == Plays::phase ? 3 : 1; // Three phases finish a shuffle.
        });
    });
    connect(m_presses, &QSpinBox::valueChanged, this, [this](int presses) {
        changePage(
            m_session, tr("Change the Presses"),
            [presses](Page& page) { page.presses = static_cast<std::size_t>(presses); },
            Document::Joins::theSameEdit);
    });
    connect(m_panes, &QComboBox::activated, this, [this](int index) {
        m_session.setView(&ViewOptions::panes, static_cast<PanesShown>(index));
        m_session.lesson().setEditsPages(true); // This is a field of the page, which keeps it.
    });
    connect(m_update, &QPushButton::clicked, this, [this] { updatePage(m_session); });
    connect(m_add, &QPushButton::clicked, this, &PageForm::pageWanted);
    connect(&session.playback(), &Playback::moved, this, &PageForm::showDifference);
}

void PageForm::layOut()
{
    const auto rowOf = [](const QWidgetList& parts) {
        auto* row = new QHBoxLayout;
        for (QWidget* part : parts)
            row->addWidget(part);
        row->setStretch(0, 1);
        return row;
    };
    auto* playsLabel = new QLabel(tr("Each press of Page Down plays"));
    playsLabel->setForegroundRole(QPalette::PlaceholderText);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(rowOf(QWidgetList{m_heading} + m_edits));
    column->addWidget(m_sentence);
    column->addWidget(playsLabel);
    column->addLayout(rowOf({m_plays, m_presses}));
    column->addWidget(m_panes);
    column->addWidget(m_notice);
    column->addLayout(rowOf({m_update, m_add}));
    for (QPushButton* button : {m_update, m_add}) {
        button->setAutoDefault(true);
        makeSnug(button);
    }
    for (QWidget* box : {m_plays, m_panes})
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const int line = fontMetrics().lineSpacing();
    m_sentence->setMinimumHeight(2 * line + 12);
    m_sentence->setMaximumHeight(4 * line + 12);
    m_notice->setFixedHeight(3 * line); // The fields stay still when its words change.
}

void PageForm::focusSentence()
{
    m_sentence->setFocus();
}

QWidgetList PageForm::controls() const
{
    return m_edits + QWidgetList{m_sentence, m_plays, m_presses, m_panes, m_update, m_add};
}

bool PageForm::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A sentence is one paragraph, so Enter ends it.
    const bool ends =
        event->type() == QEvent::KeyPress
        && static_cast<QKeyEvent*>(event)->matches(QKeySequence::InsertParagraphSeparator);
    if (ends)
        m_plays->setFocus(Qt::TabFocusReason);
    return ends;
}

void PageForm::readSentence()
{
    try {
        const QString sentence = checkedSentence(m_sentence->toPlainText());
        changePage(
            m_session, tr("Change the Sentence"), [&](Page& page) { page.sentence = sentence; },
            Document::Joins::theSameEdit);
    } catch (const InputError& error) {
        showPage();
        m_notice->say(translated(error), Notice::Tone::bad);
    }
}

void PageForm::showPage()
{
    const Page& page = m_session.lesson().page();
    if (m_sentence->toPlainText().simplified() != page.sentence) {
        const QSignalBlocker quiet(m_sentence);
        m_sentence->setPlainText(page.sentence);
        m_sentence->moveCursor(QTextCursor::End);
    }
    showPlays();
    const std::vector<ViewSpec> all = views();
    const auto view = std::ranges::find(all, m_session.view().tab, &ViewSpec::key);
    const QString tab = view == all.end() ? tr("Test table") : view->title;
    // These are in the order of PanesShown.
    m_panes->clear();
    m_panes->addItems({tr("Show the cards alone"), tr("Show the cards and %1").arg(tab),
                       tr("Show %1 alone").arg(tab)});
    m_panes->setCurrentIndex(static_cast<int>(m_session.view().panes));
    m_heading->setText(tr("Page %1").arg(m_session.lesson().state().page + 1));
    showDifference();
}

void PageForm::showPlays()
{
    const Page& page = m_session.lesson().page();
    m_plays->clear();
    for (const Plays plays : {Plays::nothing, Plays::card, Plays::phase, Plays::shuffle,
                              Plays::firstHome, Plays::home}) {
        if (plays != Plays::firstHome || m_session.scene().pinned || page.plays == plays)
            m_plays->addItem(playsName(plays, m_session.plan()), static_cast<int>(plays));
    }
    m_plays->setCurrentIndex(m_plays->findData(static_cast<int>(page.plays)));
    const QSignalBlocker quiet(m_presses);
    m_presses->setValue(static_cast<int>(page.presses));
    const QString presses = tr("for %1 press(es)", nullptr, pluralOf(page.presses));
    m_presses->setPrefix(presses.section("%1", 0, 0));
    m_presses->setSuffix(presses.section("%1", 1));
    m_presses->setEnabled(page.plays != Plays::nothing);
}

void PageForm::showDifference()
{
    if (!m_session.editsPages())
        return;
    const Page& page = m_session.lesson().page();
    const Playback& playback = m_session.playback();
    const bool isChanged = m_session.scene() != page.scene;
    const bool hasMoved = playback.run().isReady() && !playback.restsAt(page.opening);
    QString text = tr("Set the window up for the next page, and then click Add as a Page.");
    if (isChanged)
        text = tr("Add as a Page makes this a new page. Otherwise your change goes to page %1.")
                   .arg(m_session.lesson().state().page + 1);
    else if (hasMoved)
        text = tr("The cards have moved. Update the page to make it open here, or add a new one.");
    if (m_notice->text() != text)
        m_notice->say(text, isChanged ? Notice::Tone::plain : Notice::Tone::muted);
    m_update->setEnabled(isChanged || hasMoved);
}

} // namespace faro::ui

#include "moc_page_form.cpp"
