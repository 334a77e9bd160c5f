#include "faro_file.h"
#include "magic/steps_panel.h"
#include "monkey.h"
#include "views/figure_view.h"
#include "work.h"

#include <QFile>
#include <QTabWidget>

#include <algorithm>
#include <optional>
#include <vector>

using namespace faro;
using namespace faro::test;

namespace {

/// Adds a row for each seed. FARO_MONKEY_SEED sets the first, so that other walks can be tried.
void addSeeds(quint32 count)
{
    QTest::addColumn<quint32>("seed");
    const auto first = static_cast<quint32>(qEnvironmentVariableIntValue("FARO_MONKEY_SEED"));
    for (quint32 seed = first; seed < first + count; ++seed)
        QTest::addRow("seed %u", seed) << seed;
}

/// Returns the plans of both documents.
std::vector<ui::Plan> plansIn(ui::Session& session)
{
    std::vector<ui::Plan> plans;
    for (const ui::Document* document : {&session.ownDocument(), &session.lesson()}) {
        plans.push_back(document->plan());
        if (document->scene().pinned)
            plans.push_back(*document->scene().pinned);
    }
    return plans;
}

/// Returns the plans that hold work which no page has. It does not ask Document::isModified, since
/// that is among the things under test.
std::vector<ui::Plan> workIn(ui::Session& session)
{
    std::vector<ui::Plan> plans = plansIn(session);
    const auto dropWhatIsIn = [&](const ui::Plan& given) {
        std::erase_if(plans, [&](const ui::Plan& plan) {
            return !ui::holdsWorkBeyond(plan, given, *session.myDecks().all());
        });
    };
    for (const ui::Document* document : {&session.ownDocument(), &session.lesson()}) {
        dropWhatIsIn(document->page().scene.plan);
        dropWhatIsIn(document->page().scene.pinned.value_or(ui::Plan{}));
    }
    return plans;
}

/// Returns whether the plan is there, or a few clicks on Undo or Redo bring it back.
bool isWithinReach(ui::Session& session, const ui::Plan& plan)
{
    const auto isThere = [&] { return std::ranges::count(plansIn(session), plan) > 0; };
    bool isFound = isThere();
    for (ui::Document* document : {&session.ownDocument(), &session.lesson()}) {
        QUndoStack& history = document->undoStack();
        const int index = history.index();
        for (const int distance : {-1, 1, -2, -3}) {
            if (!isFound)
                history.setIndex(index + distance);
            isFound = isFound || isThere();
        }
        history.setIndex(index);
    }
    return isFound;
}

/// Returns what a user would notice of the scene.
QStringList lookOf(Driver& faro)
{
    const auto& tabs = *faro.window.findChild<QTabWidget*>();
    return {faro.window.stage().accessibleDescription(), Driver::count(),
            tabs.tabText(tabs.currentIndex()),
            faro.window.steps().isVisible() ? "with Steps" : "without Steps"};
}

} // namespace

class TestMonkey : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void aSeedGivesTheSameRunAgain()
    {
        std::vector<QStringList> trails;
        for (int run = 0; run < 2; ++run) {
            clearStoredState();
            WorkerGate workers;
            Driver faro;
            Monkey monkey(faro, workers, 7);
            for (int actions = 0; actions < 120; ++actions)
                monkey.act();
            trails.push_back(monkey.trail());
        }
        QCOMPARE(trails[0], trails[1]);
    }

    void noActionLosesWorkOrBreaksThePlayhead_data() { addSeeds(3); }

    void noActionLosesWorkOrBreaksThePlayhead()
    {
        QFETCH(quint32, seed);
        WorkerGate workers;
        Driver faro;
        faro.window.resize(800, 600);
        Monkey monkey(faro, workers, seed);
        ui::Session& session = faro.session;
        int actionsOnWork = 0;
        for (int actions = 0; actions < 600; ++actions) {
            const std::vector<ui::Plan> work =
                isAsking() ? std::vector<ui::Plan>() : workIn(session);
            monkey.act();
            for (const ui::Plan& plan : work)
                QVERIFY2(isWithinReach(session, plan), qPrintable(monkey.trail().back()));
            actionsOnWork += work.empty() ? 0 : 1;

            const ui::Playback& playback = session.playback();
            QVERIFY(playback.drawnPlayhead().fraction >= 0
                    && playback.drawnPlayhead().fraction < 1);
            QVERIFY(playback.sharedStep() >= playback.span().first
                    && playback.sharedStep() <= playback.span().last());
            QVERIFY(session.view().followed.value_or(0) < session.plan().deck.size());
            if (const auto& timeline = session.timeline())
                QVERIFY(timeline->deck() == session.plan().deck
                        && timeline->routine() == session.plan().routine());
        }
        QVERIFY(actionsOnWork > 0);
    }

    void aSceneComesBackFromAKillAndFromItsFile_data() { addSeeds(10); }

    void aSceneComesBackFromAKillAndFromItsFile()
    {
        QFETCH(quint32, seed);
        WorkerGate workers;
        std::optional<Driver> faro(std::in_place);
        Monkey monkey(*faro, workers, seed + 100);
        for (int actions = 0; actions < 60; ++actions)
            monkey.act();
        monkey.tidyUp();
        // A file does not say how far the deck had been played, so the window forgets that too.
        if (faro->session.view().hideAnswer) {
            for (const bool hides : {false, true})
                faro->session.setView(&ui::ViewOptions::hideAnswer, hides);
        }
        const ui::Scene ownScene = faro->session.ownDocument().scene();
        const std::vector<ui::Plan> work = workIn(faro->session);
        const QStringList look = lookOf(*faro);
        const bool isStageInView = faro->window.stage().isVisible();
        const QString path =
            scratchFile("scene.faro", ui::encodeContents(faro->session.document().sceneToSave()));

        faro.emplace();
        QVERIFY(faro->session.ownDocument().scene() == ownScene);
        QVERIFY(workIn(faro->session) == work);

        faro.reset();
        for (const char* kept : {"last.faro", "lesson.faro"})
            QFile::remove(storedPath(kept));
        faro.emplace();
        faro->window.files().open(path);
        faro->settle();
        QCOMPARE(lookOf(*faro).sliced(isStageInView ? 0 : 1), look.sliced(isStageInView ? 0 : 1));
    }
};

FARO_TEST(TestMonkey)
#include "test_monkey.moc"
