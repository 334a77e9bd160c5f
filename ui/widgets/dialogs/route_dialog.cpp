#include "dialogs/route_dialog.h"

#include "common/choice_box.h"
#include "common/form_dialog.h"
#include "common/job_bar.h"
#include "common/one_line.h"
#include "dialogs/card_dialogs.h"
#include "dialogs/route_choices.h"
#include "display_text.h"
#include "move_text.h"
#include "read_target.h"
#include "step_editing.h"
#include "views/session_frame.h"

#include <faro/number_text.h>
#include <faro/route.h>
#include <faro/stacks.h>
#include <faro/workbench.h>

#include <QCheckBox>
#include <QLayout>
#include <QLineEdit>
#include <QScreen>

#include <algorithm>
#include <climits>
#include <functional>
#include <iterator>
#include <utility>

namespace faro::ui {

namespace {

/// Listing more cards would hold up the window, and no search of so many gets far. One card can
/// be placed in a deck of any size, as that needs no search.
constexpr DeckSize largestSearchedDeck = 100'000;

QString lengthText(const std::vector<Move>& route)
{
    return countText(unitOf(route), toCount(route.size()));
}

/// A route can have more moves than the steps that were searched, which needs explaining.
QString depthText(const RouteResult& result)
{
    const QString depth = translated(result.depth());
    return result.moves->size() > result.steps
               ? depth + ' ' + Tr::tr("Equal shuffles in a row count as one step.")
               : depth;
}

class RouteDialog : public FormDialog {
public:
    RouteDialog(QWidget* parent, Session& session, const Snapshot& order,
                const std::optional<NamedDeck>& goal)
        : FormDialog(parent, Tr::tr("Find a Route"),
                     Tr::tr("Looks for the fewest moves from the order on the stage to your goal."),
                     Tr::tr("Search")),
          m_session(session), m_frame(frameOf(session)), m_order(order), m_goal(new ChoiceBox({})),
          m_anyOrder(new QCheckBox(Tr::tr("In any &order"))), m_choices(new RouteChoices)
    {
        offerGoals(goal);
        addRow(Tr::tr("&Goal"), m_goal);
        m_list = addField("-");
        m_list->setMaxLength(INT_MAX);
        m_list->setPlaceholderText(Tr::tr("From the top, with ? for any card"));
        m_card = addField("-", suggestedCard(session));
        m_position = addField("-", m_frame.positionText(order.size() / 2));
        QStringList marked;
        for (const Index card : m_frame.marks)
            marked << m_frame.numbering.cardLabel(m_frame.deck, card);
        m_cards = addField("-", marked.join(", "));
        if (m_frame.deck.hasPlayingCards())
            m_cards->setPlaceholderText(Tr::tr("AS KH, aces, hearts"));
        m_positions = addField("-");
        m_positions->setPlaceholderText(Tr::tr("One for each card, such as 1-3, 10"));
        m_players = addField("-", QString::number(session.settings().players));
        m_anyOrder->setChecked(true);
        addRow(m_anyOrder);
        addRow(m_choices);
        setMinimumWidth(600); // As wide as the ticks, so that unfolding them moves nothing.
        auto* progress = new JobBar(m_job, Tr::tr("Stop"));
        addRow(progress);
        notice().setAccessibleDescription(Tr::tr("Route"));

        connect(m_goal, &QComboBox::activated, this, &RouteDialog::showFields);
        connect(m_choices, &RouteChoices::changed, this, &RouteDialog::forget);
        connect(m_choices, &RouteChoices::folded, this, &RouteDialog::fitHeight);
        connect(m_anyOrder, &QCheckBox::toggled, this, &RouteDialog::forget);
        for (const QLineEdit* field : {m_list, m_card, m_position, m_cards, m_positions, m_players})
            connect(field, &QLineEdit::textChanged, this, &RouteDialog::forget);
        connect(progress, &JobBar::cancelled, this, &RouteDialog::showStopped);
        setAction([this] { addRoute(); });
        showFields();
    }

    void chooseOneCard()
    {
        m_goal->setCurrentIndex(static_cast<int>(m_stacks.size()));
        showFields();
        m_position->setFocus();
        m_position->selectAll();
    }

    void accept() override
    {
        if (m_found) {
            FormDialog::accept();
            return;
        }
        if (goal() == Goal::oneCard)
            return;
        try {
            RouteRequest request =
                requestRoute(*m_deck, target(), !m_anyOrder->isHidden() && m_anyOrder->isChecked());
            request.moves = m_choices->moves();
            request.steps = m_choices->steps();
            if (goal() == Goal::dealer)
                rememberDeal(request.constraints.size());
            search(request);
        } catch (const InputError& error) {
            notice().say(translated(error), Notice::Tone::bad);
        }
    }

private:
    /// The goals that follow the stacks.
    enum class Goal { oneCard, positions, dealer, list, stack };

    void offerGoals(const std::optional<NamedDeck>& first)
    {
        const QString oneCard = Tr::tr("One card to a position, by perfect shuffles");
        if (m_order.size() > largestSearchedDeck) {
            m_goal->addItem(oneCard);
            return;
        }
        m_deck = m_frame.numbering.labelled(m_frame.deck).rearranged(m_order.cards());
        const auto offer = [this](const QString& name, const Deck& deck) {
            if (!matchCards(deck, *m_deck) || std::ranges::count(m_stacks, deck) > 0)
                return;
            m_goal->addItem(name);
            m_stacks.push_back(deck);
        };
        if (first)
            offer(QString::fromStdString(first->name), first->deck);
        // The order on the stage is no goal.
        for (const NamedDeck& own : *m_frame.ownStacks) {
            if (own.deck != m_deck)
                offer(QString::fromStdString(own.name), own.deck);
        }
        for (const Stack& stack : stacks()) {
            if (stack.deck != m_deck)
                offer(translated(stack.title), stack.deck);
        }
        m_goal->addItems({oneCard, Tr::tr("Some cards to some positions"),
                          Tr::tr("Some cards to the dealer’s hand"),
                          Tr::tr("An order that I type")});
        if (!first && !m_frame.marks.empty())
            m_goal->setCurrentIndex(static_cast<int>(m_stacks.size())
                                    + static_cast<int>(Goal::dealer));
    }

    Goal goal() const
    {
        const auto index = static_cast<std::size_t>(m_goal->currentIndex());
        return index < m_stacks.size() ? Goal::stack : static_cast<Goal>(index - m_stacks.size());
    }

    void showFields()
    {
        const bool hasCards = goal() == Goal::positions || goal() == Goal::dealer;
        relabel(m_list, goal() == Goal::list ? Tr::tr("O&rder") : QString());
        relabel(m_card, goal() == Goal::oneCard ? Tr::tr("&Card") : QString());
        relabel(m_position, goal() == Goal::oneCard ? Tr::tr("&Position") : QString());
        relabel(m_cards, hasCards ? Tr::tr("These &cards") : QString());
        relabel(m_positions, goal() == Goal::positions ? Tr::tr("&Positions") : QString());
        relabel(m_players, goal() == Goal::dealer ? Tr::tr("&Players") : QString());
        m_anyOrder->setVisible(hasCards);
        m_choices->setVisible(goal() != Goal::oneCard);
        forget();
        fitHeight();
    }

    void fitHeight()
    {
        layout()->activate();
        resize(width(), heightForWidth(width()));
    }

    void resizeEvent(QResizeEvent* event) override
    {
        FormDialog::resizeEvent(event);
        // The ticks and the answer make the dialog grow downwards, perhaps off a small screen.
        const QRect room = screen()->availableGeometry();
        if (const int beyond = frameGeometry().bottom() - room.bottom(); beyond > 0 && isVisible())
            move(x(), std::max(room.top(), y() - beyond));
    }

    Position players() const
    {
        return static_cast<Position>(
            parseNumber(m_players->text().toStdString(), 2, m_order.size()));
    }

    /// Deal then opens with the hands that the route is for.
    void rememberDeal(std::size_t cards)
    {
        if (std::cmp_greater(players(), mostPlayers))
            return;
        Settings settings = m_session.settings();
        settings.players = static_cast<int>(players());
        settings.cardsEach = std::clamp(static_cast<int>(cards), settings.cardsEach, mostCardsEach);
        m_session.setSettings(settings);
    }

    std::vector<Position> places(std::size_t cards) const
    {
        if (goal() == Goal::dealer)
            return dealHands(m_order.size(), players(), static_cast<Position>(cards)).back();
        std::vector<Position> positions = readPositions(
            m_positions->text(), heldSize(m_order.size()), m_frame.numbering.fromZero ? 0 : 1);
        if (positions.size() != cards)
            throw InputError(message("Give a position for each card: there are %1 for %2.",
                                     positions.size(), cards));
        return positions;
    }

    Target target() const
    {
        if (goal() == Goal::stack)
            return targetOf(m_stacks[static_cast<std::size_t>(m_goal->currentIndex())]);
        if (goal() == Goal::list)
            return readOneLine([this] { return readTarget(*m_deck, {m_list->text()}); });

        // Piece by piece, so that the cards keep the order in which they were named.
        std::vector<Index> cards;
        for (const QString& piece : m_cards->text().split(','))
            std::ranges::copy(m_frame.numbering.cardsNamed(m_frame.deck, piece),
                              std::back_inserter(cards));
        if (cards.empty())
            throw InputError(message("Name the cards, or mark them on the stage."));
        Target labels(heldSize(m_order.size()));
        for (auto card = cards.begin(); const Position to : places(cards.size())) {
            if (!labels[to].empty())
                throw InputError(message("A position is named twice."));
            labels[to] = m_frame.numbering.cardLabel(m_frame.deck, *card++).toStdString();
        }
        return labels;
    }

    void forget()
    {
        m_job.cancel();
        m_found.reset();
        nameActionButton(Tr::tr("Search"));
        notice().clear();
        if (goal() == Goal::oneCard)
            placeOneCard();
    }

    /// This needs no search, so its answer follows the typing.
    void placeOneCard()
    {
        nameActionButton(Tr::tr("Add These Steps"));
        try {
            const Index to = m_frame.numbering.positionNamed(m_order.size(), m_position->text());
            const std::string word = placeCard(m_order.size(), m_order.positionOf(card()), to);
            if (word.empty()) {
                notice().say(Tr::tr("The card is there already."), Notice::Tone::good);
                return;
            }
            const Routine shuffles = parseRoutine(word);
            showRoute({shuffles.moves().begin(), shuffles.moves().end()},
                      Tr::tr("%1 goes from position %2 to %3.")
                          .arg(m_frame.cardText(card()),
                               m_frame.positionText(m_order.positionOf(card())),
                               m_frame.positionText(to)));
        } catch (const InputError& error) {
            notice().say(translated(error), Notice::Tone::bad);
        }
    }

    Index card() const { return m_frame.numbering.cardNamed(m_frame.deck, m_card->text()); }

    void addRoute()
    {
        addStepsAt(m_session, m_frame.reportedStep, *m_found, Tr::tr("Find a Route"));
        if (goal() == Goal::oneCard)
            m_session.follow(card());
    }

    void search(const RouteRequest& request)
    {
        m_soFar = {};
        m_hasFailed = false;
        m_job.start(
            [this, request](const Job::Context& context) {
                return findRoute(request, context.stop,
                                 [&, reported = 0U](unsigned steps, double part) mutable {
                                     if (std::exchange(reported, steps) != steps)
                                         context.deliver([this, steps] { showDepth(steps); });
                                     context.progress(part);
                                 });
            },
            [this, request](const RouteResult& result) {
                m_soFar = result;
                result.moves ? showRoute(*result.moves, depthText(result)) : seekHelp(request);
            },
            [this](const auto& error) { notice().say(reasonOf(error), Notice::Tone::bad); });
    }

    void showDepth(unsigned steps)
    {
        m_soFar.steps = steps - 1;
        notice().say(Tr::tr("Looking at routes of %n step(s)…", nullptr, static_cast<int>(steps)));
    }

    void showStopped()
    {
        if (m_hasFailed)
            showFailure({});
        else
            notice().say(Tr::tr("Stopped. %1").arg(translated(m_soFar.depth())));
    }

    void showFailure(const QString& advice)
    {
        const QString failure = Tr::tr("No route was found. %1").arg(translated(m_soFar.depth()));
        notice().say((failure + '\n' + advice).trimmed(), Notice::Tone::bad);
        fitHeight();
    }

    void seekHelp(const RouteRequest& request)
    {
        m_hasFailed = true;
        showFailure(Tr::tr("Looking for a move that would help…"));
        m_job.start(
            [request](const Job::Context& context) {
                return findHelpfulMove(
                    request, context.stop,
                    [&context](unsigned /*steps*/, double part) { context.progress(part); });
            },
            [this](const std::optional<HelpfulMove>& helpful) {
                if (!helpful) {
                    showFailure(Tr::tr("No other move would help a search of this depth."));
                    return;
                }
                m_choices->unfold();
                showFailure(
                    Tr::tr("Tick “%1”, and there is a route of %2.")
                        .arg(translated(helpful->move.title()), lengthText(helpful->route)));
            },
            [this](const auto& error) { showFailure(reasonOf(error)); });
    }

    void showRoute(const std::vector<Move>& moves, const QString& remark)
    {
        if (moves.empty()) {
            notice().say(Tr::tr("The cards are there already."), Notice::Tone::good);
            return;
        }
        m_found = Routine(moves);
        QStringList lines{
            Tr::tr("%1: %2").arg(lengthText(moves), QString::fromStdString(m_found->text())),
            remark};
        if (m_session.plan().steps && m_frame.reportedStep < m_frame.routine.length())
            lines << Tr::tr("They will go in here, and the rest of your routine will follow.");
        notice().say(lines.join('\n'), Notice::Tone::good);
        fitHeight();
        nameActionButton(Tr::tr("Add These Steps"));
    }

    Session& m_session;
    Frame m_frame;
    Snapshot m_order;
    std::optional<Deck> m_deck; ///< In that order, unless it is too large to search.
    std::vector<Deck> m_stacks;
    ChoiceBox* m_goal;
    QLineEdit* m_list = nullptr;
    QLineEdit* m_card = nullptr;
    QLineEdit* m_position = nullptr;
    QLineEdit* m_cards = nullptr;
    QLineEdit* m_positions = nullptr;
    QLineEdit* m_players = nullptr;
    QCheckBox* m_anyOrder;
    RouteChoices* m_choices;
    RouteResult m_soFar;
    bool m_hasFailed = false; ///< True once the search with the ticked moves has found nothing.
    std::optional<Routine> m_found;
    Job m_job;
};

} // namespace

void openRouteDialog(QWidget* parent, Session& session, const std::optional<NamedDeck>& goal)
{
    session.withOrder(session.playback().step(), std::identity(),
                      [=, &session](const Snapshot& order) {
                          (new RouteDialog(parent, session, order, goal))->open();
                      });
}

void openRouteDialogForOneCard(QWidget* parent, Session& session)
{
    session.withOrder(session.playback().step(), std::identity(),
                      [=, &session](const Snapshot& order) {
                          auto* dialog = new RouteDialog(parent, session, order, {});
                          dialog->chooseOneCard();
                          dialog->open();
                      });
}

} // namespace faro::ui
