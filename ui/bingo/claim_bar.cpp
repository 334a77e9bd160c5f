#include "claim_bar.h"

#include "bingo_caller.h"
#include "bingo_card_painter.h"
#include "common/choice_box.h"
#include "common/notices.h"
#include "display_text.h"

#include <faro/number_text.h>

#include <QGridLayout>
#include <QLineEdit>

#include <algorithm>
#include <cstdint>
#include <string>

namespace faro::ui {

namespace {

/// "completed by B-7 on call 23", and how long ago that was, since the earlier of two claims wins.
QString completionText(const BingoGame& game, std::size_t call)
{
    const QString text = ClaimBar::tr("completed by %1 on call %2")
                             .arg(ballText(game, game.calls()[call - 1]))
                             .arg(call);
    const std::size_t since = game.calls().size() - call;
    return since == 0
               ? text
               : ClaimBar::tr("%1, %n call(s) ago", nullptr, static_cast<int>(since)).arg(text);
}

} // namespace

ChoiceBox* makeWinBox()
{
    auto* box = new ChoiceBox(ClaimBar::tr("To win"));
    box->addItems(
        {ClaimBar::tr("A line"), ClaimBar::tr("Two lines"), ClaimBar::tr("The full card")});
    return box;
}

ClaimBar::ClaimBar(BingoCaller& caller)
    : m_caller(caller), m_card(new QLineEdit), m_set(new QLineEdit), m_numbers(new QLineEdit),
      m_win(makeWinBox()), m_verdict(new Notice)
{
    m_card->setAccessibleName(tr("Card number"));
    m_card->setPlaceholderText(tr("number"));
    m_card->setFixedWidth(70);
    m_set->setAccessibleName(tr("Set number"));
    m_set->setPlaceholderText(tr("number"));
    m_set->setFixedWidth(90);
    m_numbers->setAccessibleName(tr("Claim"));
    m_numbers->setPlaceholderText(tr("Home-made card: 7 22 31 50 68"));
    m_verdict->setAccessibleDescription(tr("Verdict"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    int column = 0;
    for (const auto& [text, field] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Check &card"), m_card},
                                                             {tr("of &set"), m_set},
                                                             {tr("or n&umbers"), m_numbers},
                                                             {tr("To &win"), m_win}}) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        grid->addWidget(label, 0, column++);
        grid->addWidget(field, 0, column++);
    }
    grid->addWidget(m_verdict, 1, 0, 1, column);

    for (const auto& [field, other] :
         {std::pair(m_card, m_numbers), std::pair(m_numbers, m_card)}) {
        connect(field, &QLineEdit::textEdited, other, &QLineEdit::clear);
        connect(field, &QLineEdit::textEdited, this, [this] { m_caller.setTimed(false); });
        connect(field, &QLineEdit::textChanged, this, &ClaimBar::check);
        connect(field, &QLineEdit::returnPressed, this, &ClaimBar::finished);
    }
    connect(m_set, &QLineEdit::textEdited, this, [this] { m_caller.setTimed(false); });
    connect(m_set, &QLineEdit::editingFinished, this, &ClaimBar::readSet);
    connect(m_set, &QLineEdit::returnPressed, this, &ClaimBar::finished);
    connect(m_win, &QComboBox::activated, this,
            [this](int win) { m_caller.setWin(static_cast<BingoWin>(win)); });
    connect(&caller, &BingoCaller::changed, this, &ClaimBar::check);
    check();
}

void ClaimBar::clear()
{
    m_card->clear();
    m_numbers->clear();
}

bool ClaimBar::isTyping() const
{
    return m_card->hasFocus() || m_set->hasFocus() || m_numbers->hasFocus();
}

bool ClaimBar::needsSpaces() const
{
    return m_numbers->hasFocus() && !m_numbers->text().isEmpty();
}

void ClaimBar::showSet()
{
    if (m_set->isModified())
        return; // It is being typed.
    const std::optional<CardSet> set = m_caller.cards();
    m_set->setText(set ? QString::number(set->seed) : QString());
    m_set->setCursorPosition(0);
}

void ClaimBar::readSet()
{
    if (!m_set->isModified())
        return;
    try {
        const bool isBlank = m_set->text().trimmed().isEmpty();
        const Seed seed = isBlank ? 0 : parseNumber(m_set->text().toStdString(), 0, UINT64_MAX);
        m_set->setModified(false);
        if (isBlank)
            check();
        else
            m_caller.useCards({m_caller.game().balls(), seed});
    } catch (const InputError& error) {
        m_verdict->say(translated(error), Notice::Tone::bad);
    }
}

void ClaimBar::startCardNumber()
{
    m_card->setFocus();
    m_card->selectAll();
}

void ClaimBar::check()
{
    m_win->setCurrentIndex(static_cast<int>(m_caller.win()));
    showSet();
    m_shown = {};
    m_verdict->clear();
    try {
        if (!m_card->text().trimmed().isEmpty())
            checkCardNumber();
        else
            checkNumbers();
    } catch (const InputError& error) {
        m_verdict->say(translated(error), Notice::Tone::bad);
    }
    Q_EMIT changed();
}

void ClaimBar::checkCardNumber()
{
    const BingoGame& game = m_caller.game();
    // While a new number is being typed, a verdict for the old set would be for the wrong card.
    if (m_set->isModified())
        throw InputError(message("Type the number of the set, and press Enter."));
    const std::optional<CardSet> set = m_caller.cards();
    if (!set)
        throw InputError(
            message("Type the number of the card’s set too. It is printed on the card."));
    const auto number = static_cast<std::uint32_t>(
        parseNumber(m_card->text().toStdString(), 1, limits::bingoCards));
    if (set->count > 0 && number > set->count)
        throw InputError(message("There is no card %1: this set has cards 1 to %2.",
                                 std::uint64_t{number}, std::uint64_t{set->count}));
    const BingoCard card = bingoCard(game.balls(), set->seed, number);
    const BingoClaim claim = checkCard(card, game, m_caller.win());
    m_shown.checked = {card, cardCaption(number, set->seed), claim};
    const QString win = winText(m_caller.win());
    if (claim.missing.empty())
        m_verdict->say(
            tr("✓ Bingo! Card %1 has %2, %3.")
                .arg(QString::number(number), win, completionText(game, claim.completedAt)),
            Notice::Tone::good);
    else
        m_verdict->say(tr("For %1, card %2 still needs %3")
                           .arg(win, QString::number(number), ballsText(game, claim.missing)),
                       Notice::Tone::bad);
}

void ClaimBar::checkNumbers()
{
    const BingoGame& game = m_caller.game();
    const std::vector<int>& claimed = m_shown.claimed =
        game.parseClaim(m_numbers->text().toStdString());
    if (claimed.empty())
        return;
    const QString win = winText(m_caller.win());
    const std::size_t fewest = fewestBallsToWin(game.balls(), m_caller.win());
    if (const std::vector<int> missing = game.uncalled(claimed); !missing.empty()) {
        m_verdict->say(tr("Not yet called: %1").arg(ballsText(game, missing)), Notice::Tone::bad);
    } else if (claimed.size() < fewest) {
        m_verdict->say(
            tr("Called so far. For %1, type at least %2 number(s).", nullptr, pluralOf(fewest))
                .arg(win)
                .arg(fewest),
            Notice::Tone::plain);
    } else {
        const int last =
            std::ranges::max(claimed, {}, [&game](int ball) { return game.callOf(ball); });
        m_verdict->say(tr("✓ All %n have been called, %1. They win if they make %2.", nullptr,
                          static_cast<int>(claimed.size()))
                           .arg(completionText(game, game.callOf(last)), win),
                       Notice::Tone::good);
    }
}

} // namespace faro::ui

#include "moc_claim_bar.cpp"
