#include "dialogs/step_form.h"

#include "card_search.h"
#include "common/choice_box.h"
#include "common/move_menu.h"
#include "common/one_line.h"
#include "display_text.h"
#include "move_text.h"

#include <faro/limits.h>
#include <faro/move_kind.h>
#include <faro/number_text.h>

#include <QCheckBox>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>

#include <algorithm>
#include <climits>
#include <utility>

namespace faro::ui {

namespace {

constexpr QChar shownLineEnd = u'⏎';

std::optional<std::int64_t> numberIn(const QLineEdit* field)
{
    const QString typed = field->text().trimmed();
    if (typed.isEmpty())
        return {};
    const bool negative = typed.startsWith('-') || typed.startsWith(u'−');
    const auto amount = static_cast<std::int64_t>(
        parseNumber(typed.mid(negative ? 1 : 0).toStdString(), 0, INT64_MAX));
    return negative ? -amount : amount;
}

QString textOf(const std::optional<std::int64_t>& number)
{
    return number ? QString::number(*number) : QString();
}

/// Returns what follows the name of a move that takes a list.
QString listText(const Move& move)
{
    return QString::fromStdString(toString(move))
        .section(QString::fromUtf8(move.name()), 1)
        .trimmed();
}

/// The size of a packet from the top is a position too: that of its last card.
bool takesACard(const Move& move, const Parameter& parameter)
{
    const bool makesPiles = move.isPerfect() || kindOf(move) == MoveKind::deal;
    return !makesPiles && parameter.range != Parameter::Range::pastTheEnd
           && parameter.keyword != "skip";
}

/// Finds a card that was typed in place of a number.
Card findCardFor(const Deck& deck, const QString& typed)
{
    try {
        return findCard(deck, typed);
    } catch (const InputError& error) {
        throw InputError(message("%1 Type a number, or a card such as %2.", error.reason(),
                                 quote(deck.label(0))));
    }
}

QString placeOfWeave(const Move& weave)
{
    if (kindOf(weave) == MoveKind::weaveOut)
        return StepForm::tr("Top card stays on top");
    if (kindOf(weave) == MoveKind::weaveIn)
        return StepForm::tr("Top card goes second");
    return kindOf(weave) == MoveKind::weave ? StepForm::tr("Deeper, counted from the top")
                                            : StepForm::tr("At the bottom, or counted from there");
}

} // namespace

void StepForm::Field::setName(const QString& name) const
{
    label->setText(name);
    label->setHidden(name.isEmpty());
    edit->setAccessibleName(QString(name).remove('&'));
    edit->setHidden(name.isEmpty());
}

StepForm::StepForm(DeckSize size, std::optional<Deck> cards, const Step& step)
    : m_size(size), m_cards(std::move(cards)), m_grid(new QGridLayout(this)),
      m_kind(new ChoiceBox(tr("Move"))), m_weave(new ChoiceBox(tr("Where the packet goes"))),
      m_inverse(new QCheckBox(tr("&Backwards, so that it undoes the move")))
{
    auto* kindLabel = new QLabel(tr("&Move"));
    kindLabel->setBuddy(m_kind);
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(6);
    m_grid->addWidget(kindLabel, 0, 0);
    auto* kinds = new QHBoxLayout;
    kinds->addWidget(m_kind, 1);
    kinds->addWidget(m_weave, 1);
    m_grid->addLayout(kinds, 0, 1, 1, 6);
    for (int column = 0; Field & field : m_numbers)
        field = addField(1, 2 * column++, 1);
    m_order = addField(1, 0, 6);
    m_typed = addField(1, 0, 6);
    m_times = addField(2, 0, 1, tr("T&imes"));
    m_top = addField(2, 2, 1);
    m_grid->addWidget(m_inverse, 2, 4, 1, 3);
    m_comment = addField(3, 0, 6, tr("C&omment"));
    // The form keeps its size whichever move is chosen, so that it cannot grow off the screen.
    m_grid->setRowMinimumHeight(1, m_times.edit->sizeHint().height());
    m_grid->setColumnStretch(6, 1);
    setMinimumWidth(700);

    m_order.edit->setPlaceholderText(tr("3 1 2, or (1 2 3)(7 8)"));
    m_typed.edit->setText(QString::fromStdString(step.typed.body).replace('\n', shownLineEnd));
    m_times.edit->setText(QString::number(step.repeats));
    m_top.edit->setPlaceholderText(tr("all cards"));
    m_comment.edit->setText(QString::fromStdString(step.comment()));
    m_kind->addMoves();
    m_kind->addItem(tr("Several moves, typed as a routine"));
    for (const Move& weave : weaveMoves())
        m_weave->addItem(placeOfWeave(weave), QString::fromUtf8(weave.name()));

    const std::vector<Move> moves = step.moves();
    const auto move = moves.size() == step.repeats ? std::optional(moves.front()) : std::nullopt;
    if (move) {
        m_top.edit->setText(textOf(move->topCards()));
        m_inverse->setChecked(move->isInverse());
        m_weave->setCurrentIndex(std::max(0, m_weave->findData(QString::fromUtf8(move->name()))));
    }
    m_kind->setCurrentIndex(
        move ? m_kind->findText(plainName(isWeave(*move) ? Move("weave", 1) : *move))
             : m_kind->count() - 1);
    showMove(move);
    connect(m_kind, &QComboBox::activated, this, &StepForm::chooseMove);
    connect(m_weave, &QComboBox::activated, this, &StepForm::chooseWeave);
    connect(m_inverse, &QCheckBox::toggled, this, &StepForm::edited);
}

StepForm::Field StepForm::addField(int row, int column, int columns, const QString& name)
{
    const Field field{new QLabel, new QLineEdit};
    field.label->setBuddy(field.edit);
    field.edit->setMaxLength(INT_MAX);
    if (columns == 1)
        field.edit->setFixedWidth(92);
    m_grid->addWidget(field.label, row, column);
    m_grid->addWidget(field.edit, row, column + 1, 1, columns);
    field.setName(name);
    connect(field.edit, &QLineEdit::textChanged, this, &StepForm::edited);
    return field;
}

void StepForm::showMove(const std::optional<Move>& move)
{
    const auto parameters = move ? move->parameters() : std::span<const Parameter>();
    for (std::size_t i = 0; i < m_numbers.size(); ++i) {
        const bool isUsed = i < parameters.size();
        m_numbers[i].setName(isUsed ? translated(parameters[i].title) : QString());
        m_numbers[i].edit->setText(isUsed ? textOf(move->numbers()[i]) : QString());
        m_numbers[i].edit->setPlaceholderText(
            isUsed ? translated(parameters[i].ifAbsent.value_or(Message{})) : QString());
    }
    const bool hasList = move && !move->list().empty();
    m_order.setName(hasList ? tr("O&rder or cycles") : QString());
    m_order.edit->setText(hasList ? listText(*move) : QString());
    m_typed.setName(move ? QString() : tr("Move&s"));
    m_top.setName(move ? tr("Only the &top") : QString());
    m_weave->setVisible(move && isWeave(*move));
    m_inverse->setVisible(move && !move->isRandom());

    const std::array fields{m_numbers.front().edit, m_order.edit, m_typed.edit, m_times.edit};
    QLineEdit* first = *std::ranges::find(fields, false, &QWidget::isHidden);
    first->selectAll();
    setFocusProxy(first);
}

void StepForm::chooseMove()
{
    const std::optional<Move> move = chosenKind();
    showMove(move ? std::optional(move->adaptedTo(m_size)) : std::nullopt);
    setFocus();
    Q_EMIT edited();
}

void StepForm::chooseWeave()
{
    const QString packet = m_numbers.front().edit->text();
    showMove(chosenKind());
    m_numbers.front().edit->setText(packet);
    Q_EMIT edited();
}

std::optional<Move> StepForm::chosenKind() const
{
    std::optional<Move> move = m_kind->chosenMove();
    if (move && isWeave(*move))
        move = weaveMoves().at(static_cast<std::size_t>(m_weave->currentIndex()));
    return move;
}

std::optional<Position> StepForm::cardIn(const Move& kind, std::size_t index) const
{
    if (!m_cards || !takesACard(kind, kind.parameters()[index]))
        return {};
    try {
        numberIn(m_numbers[index].edit);
        return {};
    } catch (const InputError&) {
        return findCardFor(*m_cards, m_numbers[index].edit->text().trimmed());
    }
}

Move StepForm::plainMove(const Move& kind) const
{
    if (!kind.list().empty()) {
        const std::string typed =
            std::string(kind.name()) + ' ' + m_order.edit->text().toStdString();
        const Routine routine = readOneLine([&typed] { return parseRoutine(typed); });
        if (routine.length() > 1)
            throw InputError(message("Give one order, such as 3 1 2, or cycles, such as (1 2 3)."));
        return routine.moves().front();
    }
    Move::Numbers numbers;
    for (std::size_t i = 0; i < kind.parameters().size(); ++i) {
        const auto card = cardIn(kind, i);
        numbers.at(i) = card ? std::optional<std::int64_t>(*card + 1) : numberIn(m_numbers[i].edit);
    }
    return Move::withNumbers(kind.name(), numbers);
}

Routine StepForm::body() const
{
    const std::optional<Move> kind = chosenKind();
    if (!kind) {
        const std::string typed = m_typed.edit->text().replace(shownLineEnd, '\n').toStdString();
        return readOneLine([&] { return parseRoutineFor(m_size, typed); });
    }
    Move move = plainMove(*kind);
    if (m_inverse->isChecked() && !move.isRandom())
        move = move.inverse();
    if (const auto top = numberIn(m_top.edit))
        move = move.onTop(*top);
    move.check(m_size);
    return Routine({move});
}

std::size_t StepForm::times() const
{
    return parseNumber(m_times.edit->text().toStdString(), 1, limits::routineMoves);
}

QString StepForm::comment() const
{
    return m_comment.edit->text();
}

QString StepForm::preview() const
{
    const Routine routine = body();
    times();
    QStringList named;
    const std::optional<Move> kind = chosenKind();
    for (std::size_t i = 0; kind && i < kind->parameters().size(); ++i) {
        if (const auto position = cardIn(*kind, i))
            named << tr("%1 is at %2")
                         .arg(cardText(*m_cards, *position).left(24), numberText(*position + 1));
    }
    const QString caption =
        routine.length() == 1 ? moveCaption(routine.moves().front()) : QString();
    return named.empty() ? caption
                         : caption + '\n'
                               + tr("When this step begins, %1. If you change an earlier step, "
                                    "this one still uses that position.")
                                     .arg(named.join(", "));
}

} // namespace faro::ui

#include "moc_step_form.cpp"
