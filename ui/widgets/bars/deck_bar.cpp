#include "bars/deck_bar.h"

#include "bars/cards_box.h"
#include "bars/count_label.h"
#include "bars/routine_field.h"
#include "bars/size_field.h"
#include "common/move_menu.h"
#include "common/notices.h"
#include "common/style.h"
#include "dialogs/cards_dialog.h"
#include "dialogs/my_decks_dialog.h"
#include "dialogs/step_dialog.h"
#include "display_text.h"
#include "work.h"

#include <faro/number_text.h>
#include <faro/workbench.h>

#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QRandomGenerator>

#include <algorithm>

namespace faro::ui {

namespace {

constexpr int narrowestRoutine = 128;
constexpr int widestRoutine = 320;

} // namespace

DeckBar::DeckBar(Session& session)
    : m_session(session), m_size(new SizeField), m_cards(new CardsBox), m_routine(new RoutineField),
      m_shuffle(new QPushButton(tr("Shuffle"))), m_count(new CountLabel(session)),
      m_notice(new Notice), m_why(new QPushButton(tr("Why?"))),
      m_newSeed(new QPushButton(tr("New Seed"))), m_besideLabels(new QHBoxLayout),
      m_belowFields(new QHBoxLayout)
{
    m_shuffle->setAccessibleName(tr("Shuffle"));
    makePrimary(m_shuffle);
    m_why->setCheckable(true);
    m_newSeed->setToolTip(tr("Shuffle differently (F6)"));
    m_notice->setAccessibleDescription(tr("Note"));
    layOut();

    connect(m_why, &QPushButton::clicked, this, &DeckBar::whyToggled);
    connect(m_why, &QPushButton::clicked, this, &DeckBar::showWhy);
    connect(m_newSeed, &QPushButton::clicked, this, &DeckBar::newSeed);
    connect(m_size, &QLineEdit::editingFinished, this, &DeckBar::readTyping);
    // The count is for the deck on the stage, so it fades while another size is being typed.
    connect(m_size, &QLineEdit::textChanged, this, &DeckBar::fadeStaleCount);
    connect(m_size, &SizeField::stepped, this, &DeckBar::stepSize);
    connect(m_cards, &CardsBox::numbersChosen, this, [this](bool binary) {
        m_session.setView(&ViewOptions::binary, binary);
        useDeck(Deck(m_session.plan().deck.size()));
    });
    connect(m_cards, &CardsBox::playingCardsChosen, this, &DeckBar::usePlayingCards);
    connect(m_cards, &CardsBox::stackChosen, this, &DeckBar::useDeck);
    connect(m_cards, &CardsBox::newDeckWanted, this, [this] {
        showCards();
        openNewDeckDialog(window(), m_session);
    });
    connect(m_cards, &CardsBox::editingWanted, this, [this] {
        showCards();
        openMyDecksDialog(window(), m_session);
    });
    connect(m_routine, &RoutineField::entered, this, &DeckBar::readRoutine);
    connect(m_routine, &RoutineField::moveChosen, this, &DeckBar::offerMove);
    for (const QLineEdit* field : std::array<QLineEdit*, 2>{m_size, m_routine->lineEdit()}) {
        connect(field, &QLineEdit::returnPressed, this, [this] {
            if (readTyping())
                Q_EMIT finished();
        });
    }
    connect(m_shuffle, &QPushButton::clicked, this, &DeckBar::shuffle);
    connect(&session, &Session::planChanged, this, &DeckBar::showPlan);
    connect(&session, &Session::changed, this, &DeckBar::showCards);
    connect(&session, &Session::changed, this, &DeckBar::showWhy);
    connect(&session.playback(), &Playback::moved, this, [this] {
        m_shuffle->setText(m_session.playback().isPlaying() ? tr("Pause") : tr("Shuffle"));
    });
    m_size->installEventFilter(this);
    m_routine->installEventFilter(this);
    showPlan();
    showWhy();
}

void DeckBar::layOut()
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(2);
    const auto labelOf = [](const QString& name, QWidget* field) {
        auto* label = new QLabel(name);
        label->setBuddy(field);
        label->setForegroundRole(QPalette::PlaceholderText);
        return label;
    };
    grid->addWidget(labelOf(tr("&Deck size"), m_size), 0, 0);
    grid->addWidget(labelOf(tr("&Cards"), m_cards), 0, 1);
    m_lastLabel = labelOf(tr("&Kind of shuffle"), m_routine);
    m_besideLabels->addWidget(m_lastLabel);
    grid->addLayout(m_besideLabels, 0, 2, 1, 5);

    int column = 0;
    for (const auto& [part, stretch] : std::initializer_list<std::pair<QWidget*, int>>{
             {m_size, 6}, {m_cards, 6}, {m_routine, 16}, {m_shuffle, 0}, {m_count, 11}}) {
        grid->addWidget(part, 1, column);
        grid->setColumnStretch(column++, stretch);
    }
    grid->addWidget(m_newSeed, 1, column);
    grid->addWidget(m_why, 1, column + 1);
    grid->addLayout(m_belowFields, 2, 0, 1, -1);

    m_notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_routine->setMinimumWidth(narrowestRoutine);
    m_routine->setMaximumWidth(widestRoutine);
    for (QPushButton* button : {m_shuffle, m_why, m_newSeed}) {
        button->setAutoDefault(true);
        button->setFixedWidth(button->fontMetrics().horizontalAdvance(button->text()) + 28);
    }
}

std::array<QWidget*, 2> DeckBar::lendFields()
{
    return {m_size, m_routine};
}

void DeckBar::takeFieldsBack()
{
    auto& grid = static_cast<QGridLayout&>(*layout());
    grid.addWidget(m_size, 1, 0);
    grid.addWidget(m_routine, 1, 2);
    m_routine->setMinimumWidth(narrowestRoutine);
    m_routine->setMaximumWidth(widestRoutine);
    m_size->show();
    m_routine->show();
    // A widget with a new parent goes to the end of the window's order of focus.
    setTabOrder(m_cards, m_size);
    setTabOrder(m_size, m_cards);
    setTabOrder(m_cards, m_routine);
}

void DeckBar::resizeEvent(QResizeEvent* /*event*/)
{
    placeNotice();
}

bool DeckBar::eventFilter(QObject* watched, QEvent* event)
{
    // A field with no typing of its own to undo leaves those keys to the document.
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const QLineEdit* field = watched == m_size ? m_size : m_routine->lineEdit();
    return (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
           && !field->isModified();
}

void DeckBar::shuffle()
{
    if (isVisible() && !m_session.playback().isPlaying() && !readTyping())
        return;
    m_session.playback().togglePlay();
}

void DeckBar::showRefusal(const QString& reason)
{
    showNote();
    say(reason, Notice::Tone::bad);
}

void DeckBar::showRemark(const QString& remark)
{
    if (!remark.isEmpty()) {
        say(remark, Notice::Tone::plain);
        Q_EMIT told(remark, Notice::Tone::plain);
    } else if (!m_refused) {
        showNote();
    }
}

void DeckBar::newSeed()
{
    // Short enough to write down; any 64-bit seed can be typed.
    m_session.document().setSeed(QRandomGenerator::system()->bounded(1'000'000'000U));
}

void DeckBar::focusSize()
{
    m_size->setFocus();
    m_size->selectAll();
}

void DeckBar::focusRoutine()
{
    m_routine->setFocus();
    m_routine->lineEdit()->selectAll();
}

bool DeckBar::readTyping()
{
    DeckSize size = 0;
    return tryEdit(m_size, [&] { size = parseSize(m_size->text().toStdString()); })
           && applyFields(size);
}

bool DeckBar::readRoutine()
{
    return applyFields(typedSize());
}

DeckSize DeckBar::typedSize() const
{
    try {
        return parseSize(m_size->text().toStdString());
    } catch (const InputError&) {
        return m_session.plan().deck.size();
    }
}

bool DeckBar::applyFields(DeckSize size, const std::optional<Routine>& chosen)
{
    const Plan before = m_session.plan();
    const bool isNewRoutine = chosen || m_routine->isEdited();
    const bool isApplied = tryEdit(isNewRoutine ? static_cast<QWidget*>(m_routine) : m_size, [&] {
        Plan plan = m_session.document().resized(size);
        if (const Routine routine = chosen ? *chosen : m_routine->read(size);
            routine.text() != before.routine().text())
            plan.steps = stepsOf(routine);
        m_session.document().edit(plan, isNewRoutine ? tr("Change Routine") : tr("Change Size"));
        m_routine->showRoutine(m_session.plan().routine());
    });
    if (!before.deck.isNumbered() && m_session.plan().deck.isNumbered())
        showRemark(
            tr("You had only %1 card(s), so this larger deck is numbered. Undo brings yours back.",
               nullptr, pluralOf(before.wholeList.value_or(before.deck).size()))
                .arg(numberText(before.wholeList.value_or(before.deck).size())));
    return isApplied;
}

void DeckBar::stepSize(int change)
{
    // The field goes on from a size that the routine does not suit, or no other could be reached.
    if (tryEdit(m_size, [&] { m_size->showSize(countedSize(toCount(typedSize()) + change)); }))
        readTyping();
}

void DeckBar::usePlayingCards()
{
    constexpr DeckSize withJokers = 54;
    const Deck& whole = plainPlayingCards();
    const DeckSize size = m_session.plan().deck.size();
    tryEdit(m_cards, [&] {
        Plan plan =
            m_session.document().withDeck(size <= withJokers ? *resizedList(whole, size) : whole);
        if (plan.deck != whole)
            plan.wholeList = whole;
        m_session.document().edit(plan, tr("Change Cards"));
    });
    showCards();
}

void DeckBar::offerMove(const Move& chosen)
{
    const DeckSize size = typedSize();
    const Move move = chosen.adaptedTo(size);
    const Routine& routine = m_session.plan().routine();
    // A move from the list arrives with a number, which nobody would miss.
    const bool isFromTheList = std::ranges::any_of(offeredMoves(), [&](const Move& offered) {
        return routine.text() == toString(offered.adaptedTo(size));
    });
    if (isFromTheList || !holdsWork({.steps = routine})) {
        useMove(move);
        return;
    }
    ask(window(),
        tr("Add “%1” to the routine, or replace the whole routine with it?")
            .arg(translated(move.title())),
        {},
        {{tr("&Add as a Step"), QMessageBox::AcceptRole,
          [this, move] { addMove(window(), m_session, move); }},
         {tr("&Replace"), QMessageBox::DestructiveRole, [this, move] { useMove(move); }},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void DeckBar::useDeck(const Deck& deck)
{
    tryEdit(m_cards, [&] { m_session.document().setDeck(deck, tr("Change Cards")); });
    showCards();
}

void DeckBar::useMove(const Move& move)
{
    if (!applyFields(typedSize(), Routine({move})))
        return;
    // A move that needs a number arrives with one, ready to be typed over.
    if (move.number())
        m_routine->lineEdit()->setSelection(
            static_cast<int>(move.name().size()) + 1,
            static_cast<int>(QString::number(*move.number()).size()));
    else
        Q_EMIT finished();
}

void DeckBar::showCards()
{
    m_cards->showDeck(m_session.plan().deck, m_session.view().binary, *m_session.myDecks().all(),
                      m_session.plan().wholeList);
}

void DeckBar::showWhy()
{
    m_why->setChecked(m_session.view().why);
    m_why->setEnabled(m_session.playback().canAskWhy());
    if (!m_session.playback().canAskWhy())
        m_why->setToolTip(tr("This would give the answer away. Shuffle until the deck is home, or "
                             "turn off View ▸ Hide Answer."));
    else if (m_session.view().why)
        m_why->setToolTip(tr("Go back to the plain deck (F8)"));
    else
        m_why->setToolTip(tr("Show why the deck comes back (F8)"));
}

bool DeckBar::tryEdit(QWidget* field, const std::function<void()>& edit)
{
    try {
        edit();
        if (m_refused == field
            || (m_refused && m_size->spells(m_session.plan().deck.size())
                && !m_routine->isEdited()))
            showNote();
        return true;
    } catch (const InputError& error) {
        showNote();
        markRefused(m_refused = field, true);
        const QString reason = translated(error.reason());
        say(reason, Notice::Tone::bad);
        field->setAccessibleDescription(reason);
        return false;
    }
}

void DeckBar::showPlan()
{
    m_shuffle->setToolTip(m_session.isInLesson() ? tr("Play or pause") : tr("Play or pause (F5)"));
    m_size->showSize(m_session.plan().deck.size());
    fadeStaleCount();
    showCards();
    m_routine->showRoutine(m_session.plan().routine());
    showNote();
}

void DeckBar::fadeStaleCount()
{
    m_count->setEnabled(m_size->spells(m_session.plan().deck.size()));
}

void DeckBar::showNote()
{
    if (QWidget* field = std::exchange(m_refused, nullptr)) {
        markRefused(field, false);
        field->setAccessibleDescription({});
    }
    const Plan& plan = m_session.plan();
    const DeckSize size = plan.deck.size();
    QString note;
    if (const auto halves = plan.routine().unevenHalves(size)) {
        note = tr("An odd deck: the halves are uneven (%1 + %2).")
                   .arg(numberText(halves->first), numberText(halves->second));
    }
    if (const std::optional<Deck>& whole = plan.wholeList) {
        note.prepend(' ').prepend(
            size < whole->size()
                ? tr("These are the top %1 of your %2 card(s).", nullptr, pluralOf(whole->size()))
                      .arg(numberText(size), numberText(whole->size()))
                : tr("Added %n joker(s) at the bottom.", nullptr, pluralOf(size - whole->size())));
    }
    note = note.trimmed();
    if (plan.routine().isRandom())
        note =
            (tr("Seed %1. The same seed always gives the same order.").arg(plan.seed) + ' ' + note)
                .trimmed();
    m_newSeed->setVisible(plan.routine().isRandom());
    say(note);
}

void DeckBar::say(const QString& text, Notice::Tone tone)
{
    m_notice->say(text, tone);
    placeNotice();
    Q_EMIT told(tone == Notice::Tone::bad ? text : QString(), tone);
}

void DeckBar::placeNotice()
{
    constexpr int gap = 24;
    const int spare = width() - fontMetrics().horizontalAdvance(m_notice->text()) - 4;
    const bool isBeside = m_notice->text().isEmpty()
                          || (m_notice->tone() != Notice::Tone::bad
                              && spare >= m_routine->x() + m_lastLabel->sizeHint().width() + gap);
    // A refusal starts under its field, or as near as its length allows.
    const int indent = m_refused ? std::clamp(spare, 0, m_refused->x()) : 0;
    m_notice->setContentsMargins(isBeside ? QMargins() : QMargins(indent, 2, 0, 0));
    m_notice->setAlignment((isBeside ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    m_notice->setWordWrap(!isBeside);
    if (QBoxLayout* place = isBeside ? m_besideLabels : m_belowFields; place->indexOf(m_notice) < 0)
        place->addWidget(m_notice, 1);
}

} // namespace faro::ui

#include "moc_deck_bar.cpp"
