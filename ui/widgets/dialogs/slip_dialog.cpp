#include "dialogs/slip_dialog.h"

#include "common/job_bar.h"
#include "dialogs/list_dialog.h"
#include "dialogs/route_dialog.h"
#include "display_text.h"
#include "move_text.h"
#include "order_text.h"
#include "views/session_frame.h"

#include <faro/number_text.h>
#include <faro/routine_edits.h>
#include <faro/slip.h>

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace faro::ui {

namespace {

QString wordsFor(const Explanation& explanation)
{
    QStringList sentences;
    for (const Slip& slip : explanation.slips)
        sentences << translated(slip.sentence);
    return sentences.join(' ');
}

/// One after the last move, such as a move left out there, counts as the last.
std::size_t moveOf(const Slip& slip, const Routine& routine)
{
    return std::min<std::size_t>(slip.move, routine.length() - 1);
}

/// The routine as it was made, with each slip as a comment on its step.
Routine commentedRoutine(const Explanation& explanation)
{
    Routine routine = explanation.routine;
    for (const Slip& slip : explanation.slips) {
        const std::size_t index = routine.stepOf(moveOf(slip, routine));
        const Step step = routine.steps()[index];
        routine = withStepChanged(routine, index, parseRoutine(step.typed.body), step.repeats,
                                  step.comment() + ' ' + translated(slip.sentence).toStdString());
    }
    return routine;
}

class SlipDialog : public ListDialog {
public:
    SlipDialog(QWidget* parent, Session& session, const std::optional<Deck>& held)
        : ListDialog(
              parent, Tr::tr("What Went Wrong?"),
              Tr::tr("Type the order in your hands, from the top and as far as you like, and Faro "
                     "looks for your slip. Type ? for a card that you did not look at."),
              Tr::tr("Play the Slip"), [this](const Deck& /*deck*/) { playSlip(); }),
          m_session(session), m_start(frameOf(session).numbering.labelled(session.plan().deck)),
          m_explanations(new QListWidget)
    {
        // At the start, a routine of several moves was most likely made once, but a single shuffle
        // may have been made any number of times.
        const Plan& plan = session.plan();
        const Count& step = session.playback().step();
        m_made.repeats = !plan.endsAfterOneRound();
        if (step > 0 && step <= toCount(limits::routineMoves))
            m_made.likely = static_cast<std::size_t>(toWord(step));
        else if (plan.routine().length() > 1)
            m_made.likely = plan.routine().length();
        m_moves = addField(Tr::tr("&Moves made"));
        m_moves->setPlaceholderText(Tr::tr("Leave this empty, and Faro finds out"));

        m_explanations->setWordWrap(true);
        m_explanations->setFixedHeight(110);
        addRow(Tr::tr("&Explanations"), m_explanations);
        readAsOrderOf(m_start);
        addRow(new JobBar(m_job, Tr::tr("Stop")));
        m_route = addButton(Tr::tr("Find a &Route Back…"), [this] { findWayBack(); });

        connect(this, &ListDialog::listChanged, this, [this](const Target* order) {
            m_saw = order ? std::optional(*order) : std::nullopt;
            inquire();
        });
        connect(m_moves, &QLineEdit::textChanged, this, &SlipDialog::inquire);
        connect(m_explanations, &QListWidget::currentRowChanged, this, &SlipDialog::showChosen);
        setOwnStacks(session.myDecks().all());
        setList(held.value_or(orderAfter(m_made.likely)));
    }

private:
    std::vector<Card> cardsAfter(std::size_t moves) const
    {
        return m_session.timeline()->snapshotAt(toCount(moves)).cards();
    }

    Deck orderAfter(std::size_t moves) const { return m_start.rearranged(cardsAfter(moves)); }

    /// The chosen explanation says where the cards are that were not looked at.
    Deck orderInHand() const
    {
        return chosen()
                   ? m_start.rearranged(chosen()->routine.permutation(m_start.size()).sources())
                   : orderWith(*m_saw, m_start);
    }

    /// Empty unless the user has said. Throws InputError.
    std::optional<std::size_t> typedMoves() const
    {
        if (m_moves->text().trimmed().isEmpty())
            return {};
        return static_cast<std::size_t>(
            parseNumber(m_moves->text().toStdString(), 1, limits::routineMoves));
    }

    /// Empty where nothing says how far the routine was taken.
    std::optional<std::size_t> movesMeant() const
    {
        if (const Explanation* explanation = chosen())
            return explanation->movesMeant;
        if (const auto typed = typedMoves())
            return typed;
        return m_made.likely > 0 ? std::optional(m_made.likely) : std::nullopt;
    }

    /// The positions in the user's hands that do not hold the card that was meant.
    std::vector<Position> misplaced() const
    {
        const auto moves = movesMeant();
        return moves
                   ? misplacedAmong(chosen() ? targetOf(orderInHand()) : *m_saw, orderAfter(*moves))
                   : std::vector<Position>();
    }

    void inquire()
    {
        m_job.cancel();
        m_diagnosis.reset();
        m_explanations->clear();
        m_route->setEnabled(false);
        enableActionButton(false);
        if (!m_saw)
            return;
        try {
            m_job.start(
                [start = m_start, routine = m_session.plan().routine(), typed = typedMoves(),
                 made = m_made, saw = *m_saw](const Job::Context& context) {
                    return typed ? diagnose(start, firstMovesOf(routine, toCount(*typed)), saw,
                                            context.stop)
                                 : diagnoseAnyLength(start, routine, made, saw, context.stop);
                },
                [this](Diagnosis diagnosis) { showDiagnosis(std::move(diagnosis)); },
                [this](const auto& error) { notice().say(reasonOf(error), Notice::Tone::bad); });
        } catch (const InputError& error) {
            notice().say(translated(error), Notice::Tone::bad);
        }
    }

    void showDiagnosis(Diagnosis diagnosis)
    {
        m_diagnosis = std::move(diagnosis);
        const std::vector<Explanation>& explanations = m_diagnosis->explanations;
        const auto made = [this](const Explanation& explanation) {
            return countText(unitOf(m_session.plan().routine().moves()),
                             toCount(explanation.movesMeant));
        };
        if (!explanations.empty() && explanations.front().slips.empty()) {
            const QString verdict = isWholeOrder(*m_saw, m_start)
                                        ? Tr::tr("No slip: this is the right order after %1. "
                                                 "Change it to match your deck.")
                                        : Tr::tr("No slip so far: these cards are right after %1.");
            notice().say(verdict.arg(made(explanations.front())), Notice::Tone::good);
            return;
        }
        for (const Explanation& explanation : explanations) {
            const bool isNews = !typedMoves() && explanation.movesMeant != m_made.likely;
            const QString words = wordsFor(explanation);
            m_explanations->addItem(isNews ? Tr::tr("You made %1. %2").arg(made(explanation), words)
                                           : words);
        }
        m_explanations->setCurrentRow(0);
        showChosen();
    }

    void showChosen()
    {
        if (!m_diagnosis)
            return;
        QStringList words;
        if (!chosen())
            words << Tr::tr("Faro found no explanation with one or two mistakes.");
        words << (movesMeant()
                      ? Tr::tr("Out of place: %1.").arg(cardsText(orderInHand(), misplaced()))
                      : Tr::tr("Type how many moves you made, to see which cards are out "
                               "of place and to find a route back."));
        const bool isWhole = isWholeOrder(*m_saw, m_start);
        if (!isWhole && !chosen())
            words << Tr::tr("A route back needs the whole order.");
        else if (!isWhole && m_explanations->count() > 1)
            words << Tr::tr("More cards may tell these explanations apart.");
        notice().say(words.join(' '), Notice::Tone::plain);
        m_route->setEnabled(movesMeant() && (isWhole || chosen() != nullptr));
        enableActionButton(chosen() != nullptr);
    }

    /// Null unless a slip is chosen.
    const Explanation* chosen() const
    {
        const int row = m_explanations->currentRow();
        return m_diagnosis && row >= 0 ? &m_diagnosis->explanations[static_cast<std::size_t>(row)]
                                       : nullptr;
    }

    /// Makes the document end in the order that was seen, with the displaced cards marked until it
    /// is mended.
    void adopt(const QString& what)
    {
        Plan plan{.deck = orderInHand(), .meantOrder = orderAfter(*movesMeant())};
        const std::vector<Position> positions = misplaced();
        plan.marks.assign(positions.begin(), positions.end());
        if (const Explanation* explanation = chosen()) {
            plan.deck = m_session.plan().deck;
            plan.meantOrder = plan.deck.rearranged(cardsAfter(explanation->movesMeant));
            plan.steps = commentedRoutine(*explanation);
            const Permutation made = plan.routine().permutation(plan.deck.size());
            std::ranges::transform(positions, plan.marks.begin(),
                                   [&](Position position) { return made[position]; });
        }
        plan.seed = m_session.plan().seed;
        plan.marks.resize(std::min(plan.marks.size(), mostMarks));
        std::ranges::sort(plan.marks);
        m_session.document().edit(plan, what);
    }

    void playSlip()
    {
        if (!chosen())
            throw InputError(message("There is no slip to play."));
        adopt(Tr::tr("Play the Slip"));
        m_session.showMoves({toCount(moveOf(chosen()->slips.front(), chosen()->routine)), 1});
    }

    void findWayBack()
    {
        const NamedDeck meant{Tr::tr("The order that was meant").toStdString(),
                              orderAfter(*movesMeant())};
        adopt(Tr::tr("Start from the Order in Hand"));
        close();
        m_session.whenReady([&session = m_session, window = parentWidget(), meant,
                             moves = chosen() ? m_session.plan().routine().length() : 0] {
            session.playback().playThrough({moves, 0});
            openRouteDialog(window, session, meant);
        });
    }

    Session& m_session;
    Deck m_start;
    MovesMade m_made;
    QLineEdit* m_moves = nullptr;
    QListWidget* m_explanations;
    QPushButton* m_route = nullptr;
    std::optional<Target> m_saw;
    std::optional<Diagnosis> m_diagnosis;
    Job m_job;
};

} // namespace

void openSlipDialog(QWidget* parent, Session& session, const std::optional<Deck>& held)
{
    (new SlipDialog(parent, session, held))->open();
}

} // namespace faro::ui
