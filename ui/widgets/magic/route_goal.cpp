#include "magic/route_goal.h"

#include "common/choice_box.h"
#include "common/form_dialog.h"
#include "common/one_line.h"
#include "dialogs/card_dialogs.h"
#include "display_text.h"
#include "read_target.h"
#include "views/session_frame.h"

#include <faro/number_text.h>
#include <faro/stacks.h>
#include <faro/workbench.h>

#include <QCheckBox>
#include <QLineEdit>

#include <algorithm>
#include <climits>
#include <utility>

namespace faro::ui {
namespace {

/// Listing more cards would hold up the window, and no search of so many gets far. One card can
/// be placed in a deck of any size, as that needs no search.
constexpr DeckSize largestSearchedDeck = 100'000;

} // namespace

RouteGoal::RouteGoal(FormDialog& dialog, Session& session, Snapshot order,
                     const std::optional<NamedDeck>& first)
    : m_dialog(dialog), m_session(session), m_frame(frameOf(session)), m_order(std::move(order)),
      m_goal(new ChoiceBox({})), m_anyOrder(new QCheckBox(Tr::tr("In any &order")))
{
    offerGoals(first);
    dialog.addRow(Tr::tr("&Goal"), m_goal);
    m_list = dialog.addField("-");
    m_list->setMaxLength(INT_MAX);
    m_list->setPlaceholderText(Tr::tr("From the top, with ? for any card"));
    m_card = dialog.addField("-", suggestedCard(session));
    m_position = dialog.addField("-", m_frame.positionText(m_order.size() / 2));
    QStringList marked;
    for (const Index card : m_frame.run.plan().marks)
        marked << m_frame.numbering().cardLabel(m_frame.deck(), card);
    m_cards = dialog.addField("-", marked.join(", "));
    if (m_frame.deck().hasPlayingCards())
        m_cards->setPlaceholderText(Tr::tr("AS KH, aces, hearts"));
    m_positions = dialog.addField("-");
    m_positions->setPlaceholderText(Tr::tr("One for each card, such as 1-3, 10"));
    m_players = dialog.addField("-", QString::number(session.settings().players));
    // The hand starts as Deal would show it, or large enough for the marked cards if it can be.
    const Settings& settings = session.settings();
    const DeckSize wanted = std::max<DeckSize>(static_cast<DeckSize>(settings.cardsEach),
                                               m_frame.run.plan().marks.size());
    const DeckSize most = m_order.size() / static_cast<DeckSize>(settings.players);
    m_cardsEach = dialog.addField("-", QString::number(std::clamp<DeckSize>(most, 1, wanted)));
    m_anyOrder->setChecked(true);
    dialog.addRow(m_anyOrder);

    connect(m_goal, &QComboBox::activated, this, &RouteGoal::showFields);
    connect(m_anyOrder, &QCheckBox::toggled, this, &RouteGoal::changed);
    for (const QLineEdit* field :
         {m_list, m_card, m_position, m_cards, m_positions, m_players, m_cardsEach})
        connect(field, &QLineEdit::textChanged, this, &RouteGoal::changed);
    showFields();
}

void RouteGoal::chooseOneCard()
{
    m_goal->setCurrentIndex(static_cast<int>(m_stacks.size()));
    showFields();
    m_position->setFocus();
    m_position->selectAll();
}

RouteGoal::Placing RouteGoal::placing() const
{
    const Index card = m_frame.numbering().cardNamed(m_frame.deck(), m_card->text());
    return {card, m_order.positionOf(card),
            m_frame.numbering().positionNamed(m_order.size(), m_position->text())};
}

RouteRequest RouteGoal::request()
{
    return kind() == Kind::dealer
               ? requestForDealer()
               : requestRoute(*m_deck, target(),
                              !m_anyOrder->isHidden() && m_anyOrder->isChecked());
}

void RouteGoal::offerGoals(const std::optional<NamedDeck>& first)
{
    const QString oneCard = Tr::tr("One card to a position, by perfect shuffles");
    if (m_order.size() > largestSearchedDeck) {
        m_goal->addItem(oneCard);
        return;
    }
    m_deck = m_frame.numbering().labelled(m_frame.deck()).rearranged(m_order.cards());
    const auto offer = [this](const QString& name, const Deck& deck) {
        if (!matchCards(deck, *m_deck) || std::ranges::count(m_stacks, deck) > 0)
            return;
        m_goal->addItem(name);
        m_stacks.push_back(deck);
    };
    if (first)
        offer(QString::fromStdString(first->name), first->deck);
    // The order on the stage is no goal.
    for (const NamedDeck& own : m_frame.run.myDecks()) {
        if (own.deck != m_deck)
            offer(QString::fromStdString(own.name), own.deck);
    }
    for (const Stack& stack : stacks()) {
        if (stack.deck != m_deck)
            offer(translated(stack.title), stack.deck);
    }
    m_goal->addItems({oneCard, Tr::tr("Some cards to some positions"),
                      Tr::tr("Some cards to the dealer’s hand"), Tr::tr("An order that I type")});
    if (!first && !m_frame.run.plan().marks.empty())
        m_goal->setCurrentIndex(static_cast<int>(m_stacks.size()) + static_cast<int>(Kind::dealer));
}

RouteGoal::Kind RouteGoal::kind() const
{
    const auto index = static_cast<std::size_t>(m_goal->currentIndex());
    return index < m_stacks.size() ? Kind::stack : static_cast<Kind>(index - m_stacks.size());
}

void RouteGoal::showFields()
{
    const bool hasCards = kind() == Kind::positions || kind() == Kind::dealer;
    m_dialog.relabel(m_list, kind() == Kind::list ? Tr::tr("O&rder") : QString());
    m_dialog.relabel(m_card, kind() == Kind::oneCard ? Tr::tr("&Card") : QString());
    m_dialog.relabel(m_position, kind() == Kind::oneCard ? Tr::tr("&Position") : QString());
    m_dialog.relabel(m_cards, hasCards ? Tr::tr("These &cards") : QString());
    m_dialog.relabel(m_positions, kind() == Kind::positions ? Tr::tr("&Positions") : QString());
    m_dialog.relabel(m_players, kind() == Kind::dealer ? Tr::tr("&Players") : QString());
    m_dialog.relabel(m_cardsEach, kind() == Kind::dealer ? Tr::tr("Cards &each") : QString());
    m_anyOrder->setVisible(hasCards);
    Q_EMIT changed();
}

/// The field is read piece by piece, so that the cards keep the order in which they were named.
std::vector<std::string> RouteGoal::namedCards() const
{
    std::vector<std::string> labels;
    for (const QString& piece : m_cards->text().split(',')) {
        for (const Index card : m_frame.numbering().cardsNamed(m_frame.deck(), piece))
            labels.push_back(m_frame.numbering().cardLabel(m_frame.deck(), card).toStdString());
    }
    if (labels.empty())
        throw InputError(message("Name the cards, or mark them on the stage."));
    return labels;
}

RouteRequest RouteGoal::requestForDealer()
{
    const auto numberIn = [this](const QLineEdit* field, Position least) {
        return static_cast<Position>(
            parseNumber(field->text().toStdString(), least, m_order.size()));
    };
    const Position players = numberIn(m_players, 2);
    const Position cardsEach = numberIn(m_cardsEach, 1);
    RouteRequest request =
        requestHand(*m_deck, namedCards(), dealHands(m_order.size(), players, cardsEach).back(),
                    m_anyOrder->isChecked());
    // Deal then opens with the hands that the route is for.
    if (std::cmp_less_equal(players, mostPlayers)
        && std::cmp_less_equal(cardsEach, mostCardsEach)) {
        Settings settings = m_session.settings();
        settings.players = static_cast<int>(players);
        settings.cardsEach = static_cast<int>(cardsEach);
        m_session.setSettings(settings);
    }
    return request;
}

Target RouteGoal::target() const
{
    if (kind() == Kind::stack)
        return targetOf(m_stacks[static_cast<std::size_t>(m_goal->currentIndex())]);
    if (kind() == Kind::list)
        return readOneLine([this] { return readTarget(*m_deck, {m_list->text()}); });

    const std::vector<std::string> cards = namedCards();
    const std::vector<Position> places = readPositions(
        m_positions->text(), heldSize(m_order.size()), m_frame.numbering().fromZero ? 0 : 1);
    if (places.size() != cards.size())
        throw InputError(message("Give a position for each card: there are %1 for %2.",
                                 places.size(), cards.size()));
    Target labels(heldSize(m_order.size()));
    for (auto card = cards.begin(); const Position to : places) {
        if (!labels[to].empty())
            throw InputError(message("A position is named twice."));
        labels[to] = *card++;
    }
    return labels;
}

} // namespace faro::ui

#include "moc_route_goal.cpp"
