#include "dialogs/list_dialog.h"

#include "common/application_setup.h"
#include "common/job_bar.h"
#include "dialogs/sheet_preview.h"
#include "display_text.h"

#include <faro/limits.h>
#include <faro/stacks.h>

#include <QCheckBox>
#include <QKeyEvent>
#include <QMimeData>
#include <QPlainTextEdit>

namespace faro::ui {
namespace {

constexpr std::size_t longestEdited = 20'000; // Bytes. The editor is slow on very long lines.

/// Hands a very long paste to the dialog, and leaves Ctrl+Enter to it.
class ListEditor : public QPlainTextEdit {
public:
    explicit ListEditor(ListDialog& dialog) : m_dialog(dialog) {}

protected:
    void insertFromMimeData(const QMimeData* source) override
    {
        if (const QString text = source->text(); text.size() > qsizetype{longestEdited})
            m_dialog.setList(ListText{text.toStdString()});
        else
            QPlainTextEdit::insertFromMimeData(source);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return && event->modifiers().testFlag(Qt::ControlModifier))
            m_dialog.accept();
        else
            QPlainTextEdit::keyPressEvent(event);
    }

private:
    ListDialog& m_dialog;
};

QString firstCards(const Deck& deck)
{
    constexpr qsizetype room = 330;
    const QString separator = deck.hasPlayingCards() || deck.isNumbered() ? " " : " · ";
    QString text;
    Card card = 0;
    for (; card < deck.size() && text.size() < room; ++card)
        text += (card == 0 ? "" : separator) + cardText(deck, card).left(40);
    return card < deck.size() ? text + " …" : text;
}

QString kindText(const ListReading& reading)
{
    const QString size = numberText(reading.deck.size());
    if (const auto match = recognizeStack(reading.deck))
        return ListDialog::tr("Read as %1 playing cards (%2):")
            .arg(size, translated(match->description()));
    if (reading.kind == ListKind::playingCards)
        return ListDialog::tr("Read as %1 playing cards:").arg(size);
    return (reading.kind == ListKind::numbers ? ListDialog::tr("Read as %1 numbers:")
                                              : ListDialog::tr("Read as %1 labels:"))
        .arg(size);
}

} // namespace

ListDialog::ListDialog(QWidget* parent, const QString& title, const QString& introduction,
                       const QString& action, std::function<void(const Deck&)> use)
    : FormDialog(parent, title, introduction, action), m_editor(new ListEditor(*this)),
      m_asLabels(new QCheckBox(tr("&Labels only: interpret nothing"))), m_preview(new Notice),
      m_sheet(new SheetPreview), m_list(std::make_shared<const ListText>())
{
    m_editor->setAccessibleName(tr("List"));
    m_editor->setTabChangesFocus(true);
    m_editor->setPlaceholderText(
        tr("AS KH 10♦ queen of clubs\nA♠-K♠\n1..75, FREE\nor one name a line"));
    m_preview->setAccessibleDescription(tr("Preview"));
    m_preview->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_editor->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_preview->setMinimumHeight(4 * fontMetrics().lineSpacing());
    auto* progress = new JobBar(m_job);
    for (QWidget* row :
         std::initializer_list<QWidget*>{m_editor, m_sheet, m_asLabels, progress, m_preview})
        addRow(row);
    resizeOnScreen(*this, {620, 540});

    setAction([this, use = std::move(use)] { use(*m_result); });
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        m_list = std::make_shared<const ListText>(
            ListText{m_editor->toPlainText().toStdString(), m_list->notes, m_list->format});
        read();
    });
    connect(m_asLabels, &QCheckBox::toggled, this, &ListDialog::read);
    connect(m_sheet, &SheetPreview::chosen, this, &ListDialog::read);
    connect(progress, &JobBar::cancelled, this, &QDialog::reject);
}

void ListDialog::setConversion(const QString& caption, Convert convert)
{
    m_resultCaption = caption;
    m_convert = std::move(convert);
}

void ListDialog::shortenPreview()
{
    m_listsCards = false;
    m_preview->setMinimumHeight(fontMetrics().lineSpacing());
}

void ListDialog::setList(ListText list, bool asLabels)
{
    const std::string& text = list.text;
    m_sheet->forgetChoice();
    const bool tooLong = text.size() > longestEdited;
    const QSignalBlocker quietEditor(m_editor);
    const QSignalBlocker quietBox(m_asLabels);
    m_editor->setReadOnly(tooLong);
    m_editor->setPlainText(
        tooLong ? QString::fromStdString(text.substr(0, 1000))
                      + tr("…\n\nThe list is too long to edit here; all of it is read.")
                : QString::fromStdString(text));
    m_editor->selectAll();
    m_asLabels->setChecked(asLabels);
    m_list = std::make_shared<const ListText>(std::move(list));
    read();
}

void ListDialog::setList(const Deck& deck)
{
    if (deck.isNumbered())
        setList(ListText{"1.." + std::to_string(std::min(deck.size(), limits::heldDeck))});
    else
        setList(ListText{formatList(deck)}, !deck.hasPlayingCards());
}

void ListDialog::read()
{
    m_result.reset();
    Q_EMIT deckChanged(nullptr);
    ColumnChoice choice = m_sheet->choice();
    choice.asLabels = m_asLabels->isChecked();
    m_job.start(
        [list = m_list, choice, convert = m_convert, own = m_ownStacks,
         preview = m_sheet](const Job::Context& context) {
            // The table is shown even if it cannot be read, so that a column can be chosen.
            const auto sheet = sheetOf(*list, choice, context.stop);
            context.deliver(
                [preview, sample = sheet ? std::optional(SheetPreview::sampleOf(*sheet, choice))
                                         : std::nullopt] { preview->showSample(sample); });
            const auto stack = choice.asLabels ? std::nullopt : deckNamed(list->text, *own);
            const ListReading reading =
                stack ? ListReading{*stack, stack->hasPlayingCards() ? ListKind::playingCards
                                                                     : ListKind::labels}
                      : readList(*list, choice, context.stop);
            return Outcome{reading, convert ? convert(reading.deck, context.stop) : reading.deck};
        },
        [this](Outcome outcome) { showOutcome(std::move(outcome)); },
        [this](const auto& error) { showFailure(error); });
}

void ListDialog::showOutcome(Outcome outcome)
{
    const QString cards = firstCards(outcome.result);
    QString kind = kindText(outcome.reading);
    if (m_convert)
        kind += ' ' + m_resultCaption;
    m_preview->say(m_listsCards ? kind + '\n' + cards : kind.chopped(kind.endsWith(':') ? 1 : 0),
                   Notice::Tone::plain);
    notice().say(translated(outcome.reading.notes));
    m_result = std::move(outcome.result);
    Q_EMIT deckChanged(&*m_result);
    if (std::exchange(m_accepting, false))
        accept();
}

void ListDialog::showFailure(const std::exception_ptr& error)
{
    const bool blank = m_editor->document()->isEmpty() && !m_accepting;
    m_accepting = false;
    m_preview->say(blank ? QString() : reasonOf(error), Notice::Tone::bad);
    notice().say(translated(m_list->notes));
}

void ListDialog::accept()
{
    if (m_result) {
        FormDialog::accept();
        return;
    }
    m_accepting = true;
    if (!m_job.isRunning())
        read();
}

} // namespace faro::ui
