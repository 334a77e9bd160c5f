#include "magic/slip_dialog.h"

#include "common/job_bar.h"
#include "dialogs/list_dialog.h"
#include "display_text.h"
#include "magic/route_dialog.h"
#include "order_text.h"
#include "views/session_frame.h"

#include <faro/number_text.h>
#include <faro/routine_edits.h>
#include <faro/slip_report.h>

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace faro::ui {

namespace {

/// One after the last move, such as a move left out there, counts as the last.
std::size_t moveOf(const Slip& slip, const Routine& routine)
{
    return std::min<std::size_t>(slip.move, routine.length() - 1);
}

/// The routine as it was made, with each slip as a comment on its step.
Routine commentedRoutine(const Diagnosis& diagnosis, const Explanation& explanation)
{
    Routine routine = explanation.routine;
    for (const Slip& slip : explanation.slips) {
        const std::size_t index = routine.stepOf(moveOf(slip, routine));
        const Step step = routine.steps()[index];
        routine = withStepChanged(routine, index, parseRoutine(step.typed.body), step.repeats,
                                  step.comment() + ' '
                                      + translated(sentenceFor(diagnosis, slip)).toStdString());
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
          m_session(session), m_start(numberingOf(session.scene()).labelled(session.plan().deck)),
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
        m_explanations->setFixedHeight(96);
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
        setList(held.value_or(m_start.rearranged(cardsAfter(m_made.likely))));
    }

private:
    std::vector<Card> cardsAfter(std::size_t moves) const
    {
        return m_session.timeline()->snapshotAt(toCount(moves)).cards();
    }

    /// Empty unless the user has said. Throws InputError.
    std::optional<std::size_t> typedMoves() const
    {
        if (m_moves->text().trimmed().isEmpty())
            return {};
        return static_cast<std::size_t>(
            parseNumber(m_moves->text().toStdString(), 1, limits::routineMoves));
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
        // If nothing went wrong, and nothing else fits, the notice says all that there is to say.
        if (explanations.size() != 1 || !explanations.front().slips.empty()) {
            for (const Explanation& explanation : explanations)
                m_explanations->addItem(translated(describe(*m_diagnosis, explanation)));
        }
        m_explanations->setCurrentRow(0);
        showChosen();
    }

    void showChosen()
    {
        if (!m_diagnosis)
            return;
        m_report =
            reportOn(*m_diagnosis, chosen(), [](const Deck& deck, std::span<const Card> cards) {
                return cardsText(deck, cards).toStdString();
            });
        QStringList words;
        for (const Message& sentence : m_report.sentences)
            words << translated(sentence);
        if (m_report.movesMeant == 0)
            words << Tr::tr("Type how many moves you made, to see which cards are out of place and "
                            "to find a route back.");
        if (!m_report.held)
            words << Tr::tr("A route back needs the whole order.");
        if (m_report.isRight && !isEdited())
            words << Tr::tr("Change it to match your deck.");
        notice().say(words.join(' '), m_report.isRight ? Notice::Tone::good : Notice::Tone::plain);
        m_route->setEnabled(!m_report.isRight && m_report.movesMeant > 0 && m_report.held);
        enableActionButton(!m_report.isRight && chosen() != nullptr);
    }

    /// Returns the explanation that is supposed, or null if there is none.
    const Explanation* chosen() const
    {
        if (!m_diagnosis || m_diagnosis->explanations.empty())
            return nullptr;
        const int row = std::max(0, m_explanations->currentRow());
        return &m_diagnosis->explanations[static_cast<std::size_t>(row)];
    }

    /// Returns a plan that ends in the order in the user's hands, by the chosen slips if any.
    Plan planAsMade() const
    {
        const Plan& plan = m_session.plan();
        if (!chosen())
            return {.deck = *m_report.held, .seed = plan.seed};
        return {plan.deck, commentedRoutine(*m_diagnosis, *chosen()), plan.seed};
    }

    /// The cards that the slip displaced stay marked until the order is mended.
    void playSlip()
    {
        if (!chosen() || m_report.isRight)
            throw InputError(message("There is no slip to play."));
        Plan plan = planAsMade();
        plan.meantOrder = plan.deck.rearranged(cardsAfter(m_report.movesMeant));
        const Permutation made = plan.routine().permutation(plan.deck.size());
        for (const Position position :
             misplacedAmong(targetOf(plan.deck.rearranged(made.sources())), *plan.meantOrder))
            plan.marks.push_back(made[position]);
        plan.marks.resize(std::min(plan.marks.size(), mostMarks));
        std::ranges::sort(plan.marks);
        m_session.document().replace(plan, Tr::tr("Play the Slip"));
        m_session.showMoves({toCount(moveOf(chosen()->slips.front(), chosen()->routine)), 1});
    }

    /// This dialog stays open beneath, so that Cancel comes back to the order that was typed.
    void findWayBack()
    {
        openRouteBackDialog(this, *m_report.held,
                            m_start.rearranged(cardsAfter(m_report.movesMeant)),
                            [this](const Routine& route) { playWayBack(route); });
    }

    void playWayBack(const Routine& route)
    {
        Plan plan = planAsMade();
        const unsigned made = plan.steps ? plan.steps->length() : 0;
        plan.steps = plan.steps ? plan.steps->then(route) : route;
        m_session.document().replace(plan, Tr::tr("Find a Route Back"));
        m_session.showMoves({made, static_cast<int>(route.length())});
        // The route's dialog must close first, or the focus would return to a closed window.
        QMetaObject::invokeMethod(this, &QDialog::close, Qt::QueuedConnection);
    }

    Session& m_session;
    Deck m_start;
    MovesMade m_made;
    QLineEdit* m_moves = nullptr;
    QListWidget* m_explanations;
    QPushButton* m_route = nullptr;
    std::optional<Target> m_saw;
    std::optional<Diagnosis> m_diagnosis;
    SlipReport m_report; ///< It is for the chosen explanation, while there is a diagnosis.
    Job m_job;
};

} // namespace

void openSlipDialog(QWidget* parent, Session& session, const std::optional<Deck>& held)
{
    (new SlipDialog(parent, session, held))->open();
}

} // namespace faro::ui
