#include "bingo/claim_bar.h"

#include "bingo_caller.h"
#include "common/choice_box.h"
#include "common/notices.h"
#include "display_text.h"
#include "tools/bingo_card_painter.h"

#include <faro/number_text.h>

#include <QGridLayout>
#include <QLineEdit>

#include <cstdint>
#include <string>

namespace faro::ui {

ClaimBar::ClaimBar(BingoCaller& caller)
    : m_caller(caller), m_card(new QLineEdit), m_numbers(new QLineEdit),
      m_win(new ChoiceBox(tr("To win"))), m_verdict(new Notice)
{
    m_card->setAccessibleName(tr("Card number"));
    m_card->setPlaceholderText(tr("no."));
    m_card->setFixedWidth(70);
    m_numbers->setAccessibleName(tr("Claim"));
    m_numbers->setPlaceholderText(tr("From a home-made card: 7 22 31 50 68"));
    m_win->addItems({tr("A line"), tr("Two lines"), tr("The full card")});
    m_verdict->setAccessibleDescription(tr("Verdict"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    int column = 0;
    for (const auto& [text, field] : std::initializer_list<std::pair<QString, QWidget*>>{
             {tr("Check &card"), m_card}, {tr("or n&umbers"), m_numbers}, {tr("To &win"), m_win}}) {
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

void ClaimBar::startCardNumber()
{
    m_card->setFocus();
    m_card->selectAll();
}

void ClaimBar::check()
{
    m_win->setCurrentIndex(static_cast<int>(m_caller.win()));
    m_scene = {};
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
    const CardSet set = m_caller.cards();
    if (set.count == 0)
        throw InputError(message("No cards have been made for %1 balls. Click Player Cards, or "
                                 "type the player’s numbers.",
                                 std::to_string(game.balls())));
    const auto number =
        static_cast<std::uint32_t>(parseNumber(m_card->text().toStdString(), 0, UINT32_MAX));
    if (number < 1 || number > set.count)
        throw InputError(message("There is no card %1: this set has cards 1 to %2.",
                                 std::uint64_t{number}, std::uint64_t{set.count}));
    const BingoCard card = bingoCard(game.balls(), set.seed, number);
    const BingoClaim claim = checkCard(card, game, m_caller.win());
    m_scene.checked = {card, cardCaption(number, set.seed), claim};
    if (claim.missing.empty())
        m_verdict->say(tr("✓ Bingo! Card %1 wins.").arg(number), Notice::Tone::good);
    else
        m_verdict->say(tr("Card %1 still needs %2").arg(number).arg(ballsText(game, claim.missing)),
                       Notice::Tone::bad);
}

void ClaimBar::checkNumbers()
{
    const BingoGame& game = m_caller.game();
    m_scene.claimed = game.parseClaim(m_numbers->text().toStdString());
    if (const std::vector<int> missing = game.uncalled(m_scene.claimed); !missing.empty())
        m_verdict->say(tr("Not yet called: %1").arg(ballsText(game, missing)), Notice::Tone::bad);
    else if (!m_scene.claimed.empty())
        m_verdict->say(tr("✓ All %n have been called.", nullptr, pluralOf(m_scene.claimed.size())),
                       Notice::Tone::good);
}

} // namespace faro::ui
