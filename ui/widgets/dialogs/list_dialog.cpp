#include "dialogs/list_dialog.h"

#include "card_search.h"
#include "common/application_setup.h"
#include "common/job_bar.h"
#include "common/reading_choices.h"
#include "display_text.h"
#include "list_writing.h"
#include "order_text.h"
#include "read_list.h"
#include "read_target.h"
#include "text_decoding.h"

#include <faro/limits.h>
#include <faro/recognition.h>
#include <faro/workbench.h>

#include <QCheckBox>
#include <QKeyEvent>
#include <QMimeData>
#include <QPlainTextEdit>

#include <algorithm>

namespace faro::ui {
namespace {

constexpr qsizetype longestEdited = 20'000; // The editor is slow on very long lines.

/// The editor takes U+2029 for a line end, so in a label this private character stands in for it.
constexpr QChar paragraphStandIn = u'\uFDEF';

/// Hands a very long paste to the dialog, and leaves Ctrl+Enter to it.
class ListEditor : public QPlainTextEdit {
public:
    explicit ListEditor(ListDialog& dialog) : m_dialog(dialog) {}

protected:
    void insertFromMimeData(const QMimeData* source) override
    {
        if (const QString text = source->text(); text.size() > longestEdited)
            m_dialog.setList(Source{text});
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

/// Keeps a label that runs from right to left, or that overrides the direction of text, from
/// turning its neighbours round.
QString isolated(const QString& label)
{
    constexpr QChar firstRightToLeft = u'\u0590';
    constexpr QChar isolate(0x2068);
    constexpr QChar endIsolate(0x2069);
    if (std::ranges::all_of(label, [=](QChar c) { return c < firstRightToLeft; }))
        return label;
    return isolate + QString(label).remove(endIsolate) + endIsolate;
}

QString firstCards(const Deck& deck)
{
    constexpr qsizetype room = 330;
    const bool hasLabels = !deck.hasPlayingCards() && !deck.isNumbered();
    const QString separator = hasLabels ? " · " : " ";
    QString text;
    Card card = 0;
    for (; card < deck.size() && text.size() < room; ++card) {
        const QString name = cardText(deck, card).left(40);
        text += (card == 0 ? "" : separator) + (hasLabels ? isolated(name) : name);
    }
    return card < deck.size() ? text + " …" : text;
}

bool readsAs(const Source& source, const Deck& deck)
{
    try {
        return deckOf(readList(source)) == deck;
    } catch (const InputError&) {
        return false;
    }
}

Deck setUpOfWholeOrder(const Deck& end, const Plan& plan, const std::stop_token& stop)
{
    if (end.size() != plan.deck.size())
        throw InputError(message("That order has %1 card(s), but the deck has %2. Add a space and "
                                 "? to leave the rest open.",
                                 end.size(), plan.deck.size()));
    return setUpFor(end, plan.routine(), stop);
}

/// Returns the places of the cards that matter if they are few enough to name, and otherwise none.
std::vector<Position> fewNamedIn(const SetUp& setUp)
{
    constexpr std::size_t most = 13;
    return setUp.named.size() <= most ? setUp.named : std::vector<Position>();
}

QString setUpText(const Deck& order, const std::vector<Position>& named)
{
    if (named.empty())
        return ListDialog::tr("To end in that order, start from:") + '\n' + firstCards(order);
    QStringList places;
    for (const Position position : named)
        places << ListDialog::tr("%1 goes %2")
                      .arg(isolated(cardText(order, position).left(24)),
                           ordinalText(Count(position) + 1));
    QString text = ListDialog::tr("Counting from the top: %1.").arg(places.join(" · ")) + '\n'
                   + ListDialog::tr("The other cards can be in any order.");
    if (order.hasPlayingCards())
        text += ' '
                + ListDialog::tr(
                    "But the check cards are right only for the order that Faro then shows.");
    return text;
}

QString kindText(ListKind kind, const Deck& deck)
{
    const QString size = numberText(deck.size());
    if (const auto match = recognize(deck); match && match->misplaced.empty())
        return ListDialog::tr("Read as %1 playing card(s), in the order %2:", nullptr,
                              pluralOf(deck.size()))
            .arg(size, stackName(*match, deck));
    if (kind == ListKind::playingCards)
        return ListDialog::tr("Read as %1 playing card(s):", nullptr, pluralOf(deck.size()))
            .arg(size);
    return (kind == ListKind::numbers
                ? ListDialog::tr("Read as %1 number(s):", nullptr, pluralOf(deck.size()))
                : ListDialog::tr("Read as %1 label(s):", nullptr, pluralOf(deck.size())))
        .arg(size);
}

QString seenText(const Target& order, const Deck& deck)
{
    const auto unseen = static_cast<std::size_t>(std::ranges::count(order, std::string()));
    return ListDialog::tr("Read %1 of the deck’s %2 card(s).", nullptr, pluralOf(deck.size()))
        .arg(numberText(order.size() - unseen), numberText(deck.size()));
}

} // namespace

ListDialog::ListDialog(QWidget* parent, const QString& title, const QString& introduction,
                       const QString& action, std::function<void(const Deck&)> use)
    : FormDialog(parent, title, introduction, action), m_editor(new ListEditor(*this)),
      m_asLabels(new QCheckBox(tr("Treat every item as plain &text"))), m_preview(new Notice),
      m_choices(new ReadingChoices)
{
    m_editor->setAccessibleName(tr("List"));
    m_editor->setTabChangesFocus(true);
    m_editor->setPlaceholderText(
        tr("AS KH 10♦ queen of clubs\nA♠-K♠\n1..75, FREE\nor one name a line"));
    m_preview->setAccessibleDescription(tr("Preview"));
    m_preview->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_editor->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_preview->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* progress = new JobBar(m_job);
    for (QWidget* row :
         std::initializer_list<QWidget*>{m_editor, m_choices, m_asLabels, progress, m_preview})
        addRow(row);
    resizeOnScreen(*this, {620, 540});

    setAction([this, use = std::move(use)] { use(*m_result); });
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        // toPlainText would change a label's unusual spaces.
        m_source.contents = m_editor->document()
                                ->toRawText()
                                .replace(QChar::ParagraphSeparator, '\n')
                                .replace(paragraphStandIn, QChar::ParagraphSeparator);
        m_choices->forgetLines();
        read();
    });
    connect(m_asLabels, &QCheckBox::toggled, this, &ListDialog::read);
    connect(m_choices, &ReadingChoices::chosen, this, [this] {
        if (std::holds_alternative<QByteArray>(m_source.contents))
            showText();
        read();
    });
    connect(progress, &JobBar::cancelled, this, &QDialog::reject);
}

void ListDialog::readAsOrderOf(const Deck& deck)
{
    m_orderOf = deck;
    m_editor->setPlaceholderText({});
    m_preview->setMinimumHeight(fontMetrics().lineSpacing());
}

void ListDialog::setList(Source source, bool asLabels)
{
    m_source = std::move(source);
    m_choices->reset();
    const QSignalBlocker quietBox(m_asLabels);
    m_asLabels->setChecked(asLabels);
    showText();
    read();
}

void ListDialog::setList(const Deck& deck)
{
    if (deck.isNumbered()) {
        setList(Source{"1.." + QString::number(std::min(deck.size(), limits::heldDeck))});
    } else if (deck.hasPlayingCards()) {
        setList(Source{QString::fromStdString(formatList(deck))});
    } else {
        const Source column{QString::fromStdString(formatColumn(deck))};
        setList(column, deck.size() > largestNamedDeck || !readsAs(column, deck));
    }
}

void ListDialog::moveCursorToEnd()
{
    m_editor->moveCursor(QTextCursor::End);
}

bool ListDialog::isEdited() const
{
    return m_editor->document()->isModified();
}

void ListDialog::showText()
{
    const auto* bytes = std::get_if<QByteArray>(&m_source.contents);
    const DecodedText shown =
        bytes ? decodeText(bytes->left(longestEdited + 1), m_choices->choices().encoding)
              : DecodedText{std::get<QString>(m_source.contents), {}};
    const bool isTooLong = (bytes ? bytes->size() : shown.text.size()) > longestEdited;
    const QSignalBlocker quiet(m_editor);
    // An edit of text that did not decode would make its wrong letters final.
    m_editor->setReadOnly(isTooLong || shown.badLine);
    m_editor->setPlainText(
        isTooLong ? shown.text.left(1000)
                        + tr("…\n\nThe list is too long to edit here; all of it is read.")
                  : QString(shown.text).replace(QChar::ParagraphSeparator, paragraphStandIn));
    m_editor->document()->setModified(false);
    if (!bytes)
        m_editor->selectAll();
}

void ListDialog::read()
{
    m_result.reset();
    Q_EMIT listChanged(nullptr);
    Choices choices = m_choices->choices();
    choices.asLabels = m_asLabels->isChecked();
    m_job.start(
        [this, source = m_source, choices, endOf = m_endOf, orderOf = m_orderOf,
         own = m_ownStacks](const Job::Context& context) {
            // The table is shown even if it cannot be read, so that a column can be chosen.
            context.deliver([this] {
                m_table.reset();
                m_text.clear();
            });
            context.deliver([this, text = textOf(source, choices)] { m_text = text; });
            context.deliver(
                [this, table = previewList(source, choices, context.stop)] { m_table = table; });
            const auto* typed = std::get_if<QString>(&source.contents);
            const auto named =
                typed != nullptr && !choices.asLabels ? deckNamed(*typed, *own) : std::nullopt;
            if (orderOf)
                return Outcome{{},
                               *orderOf,
                               *orderOf,
                               named ? targetOf(*named)
                                     : readTarget(*orderOf, source, choices, context.stop)};
            if (endOf && typed && typed->contains('?') && !choices.asLabels) {
                const Target end = readTarget(endOf->deck, source, choices, context.stop);
                const SetUp setUp = setUpFor(endOf->deck, end, endOf->routine(), context.stop);
                return Outcome{{}, endOf->deck, setUp.order, {}, fewNamedIn(setUp)};
            }
            List list =
                named
                    ? List{{}, named->hasPlayingCards() ? ListKind::playingCards : ListKind::labels}
                    : readList(source, choices, context.stop);
            const Deck deck = named ? *named : deckOf(list);
            list.items = {};
            return Outcome{std::move(list), deck,
                           endOf ? setUpOfWholeOrder(deck, *endOf, context.stop) : deck};
        },
        [this](Outcome outcome) { showOutcome(std::move(outcome)); },
        [this](const auto& error) { showFailure(error); });
}

void ListDialog::offerLines(std::size_t firstLine, std::optional<Question::Topic> asked)
{
    // Someone who types a list can delete a line, and a choice of header already says where the
    // list begins. In those cases the boxes would only be in the way.
    const Choices& choices = m_choices->choices();
    const bool isTyped =
        std::holds_alternative<QString>(m_source.contents) && !m_editor->isReadOnly();
    const bool isUseful = !isTyped && !choices.hasHeader && asked != Question::Topic::header
                          && !(m_table && m_table->isJson);
    const bool isShown = isUseful || choices.lines || asked == Question::Topic::lines;
    m_choices->showLines(isShown ? m_text : QString(), m_table ? m_table->firstLine : firstLine);
}

void ListDialog::showOutcome(Outcome outcome)
{
    m_choices->showReading(m_table, outcome.list.hasHeader);
    offerLines(outcome.list.firstLine);
    if (outcome.order)
        m_preview->say(seenText(*outcome.order, outcome.deck), Notice::Tone::plain);
    else if (m_endOf)
        m_preview->say(setUpText(outcome.result, outcome.named), Notice::Tone::plain);
    else
        m_preview->say(kindText(outcome.list.kind, outcome.deck) + '\n' + firstCards(outcome.deck),
                       Notice::Tone::plain);
    // The preview shows the labels, so the last note, which names the first and last, adds nothing.
    if (outcome.list.kind == ListKind::labels && !m_table && !outcome.list.notes.empty())
        outcome.list.notes.pop_back();
    notice().say(translated(outcome.list.notes));
    m_result = std::move(outcome.result);
    Q_EMIT cardsNamed(outcome.named);
    Q_EMIT listChanged(outcome.order ? &*outcome.order : nullptr);
    if (std::exchange(m_accepting, false))
        accept();
}

void ListDialog::showFailure(const std::exception_ptr& error)
{
    const bool wasAccepting = std::exchange(m_accepting, false);
    const bool isBlank = m_editor->document()->isEmpty() && !wasAccepting;
    m_choices->showReading(m_table);
    m_preview->say(isBlank ? QString() : reasonOf(error), Notice::Tone::bad);
    notice().clear();
    try {
        std::rethrow_exception(error);
    } catch (const Question& question) {
        offerLines(1, question.topic());
        m_choices->pointAt(question);
        if (question.topic() == Question::Topic::lines)
            m_preview->say(reasonOf(error) + '\n'
                               + tr("The lines chosen above leave it out. Change them to keep it."),
                           Notice::Tone::bad);
        // Someone who is typing the list must be able to go on.
        if (!isEdited() || wasAccepting)
            m_choices->setFocus();
    } catch (const std::exception&) {
        offerLines(1);
    }
}

void ListDialog::accept()
{
    if (m_result) {
        FormDialog::accept();
        return;
    }
    m_accepting = true;
    m_choices->confirmLines();
    if (!m_job.isRunning())
        read();
}

} // namespace faro::ui

#include "moc_list_dialog.cpp"
