#include "phases.h"
#include "views/figure_view.h"
#include "window_driver.h"

#include <faro/bias.h>
#include <faro/cycle_count.h>
#include <faro/doubling.h>
#include <faro/riffle_distance.h>
#include <faro/workbench.h>

#include <QLabel>
#include <QMenu>
#include <QRegularExpression>

#include <algorithm>
#include <bit>
#include <map>

using namespace faro;
using namespace faro::test;

namespace {

QString lessonWords()
{
    return find<QLabel>("Lesson").text();
}

/// The numbers and playing cards in a text, with those that are spelt out turned into digits.
QString numbersIn(const QString& words)
{
    static const QStringList spelt =
        QString("zero one two three four five six seven eight nine ten eleven twelve").split(' ');
    static const QRegularExpression number(R"([\dJQKA]♠|\d+(?:[.,]\d+)*|\b(?:)" + spelt.join('|')
                                               + R"()\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList found;
    for (const QRegularExpressionMatch& match : number.globalMatch(words)) {
        const qsizetype value = spelt.indexOf(match.captured().toLower());
        found << (value >= 0 ? QString::number(value)
                             : match.captured().remove(',').replace(u'♠', 'S'));
    }
    return found.join(' ');
}

QString said(const QString& word)
{
    return word;
}

QString said(const Count& number)
{
    return text(number);
}

QString said(std::integral auto number)
{
    return QString::number(number);
}

/// What core says that the numbers of one page should be.
QString saying(const auto&... numbers)
{
    return QStringList{said(numbers)...}.join(' ');
}

Timeline timelineOf(const ui::Plan& plan)
{
    return {plan.deck, plan.routine(), plan.seed};
}

/// Where the page's followed card is after so many shuffles.
Index placeAfter(const ui::Page& page, const Count& shuffles)
{
    return timelineOf(page.scene.plan).snapshotAt(shuffles).positionOf(*page.scene.view.followed);
}

Count countOf(const ui::Plan& plan)
{
    return cycleCount(plan.deck.size(), plan.routine());
}

std::uint64_t modulusOf(const ui::Plan& plan)
{
    return doublingOf(plan.deck.size(), plan.routine())->modulus;
}

QString wovenOnce(const ui::Plan& plan)
{
    const Deck woven = after(plan.deck, plan.routine());
    QStringList labels;
    for (Card card = 0; card < woven.size(); ++card)
        labels << QString::fromStdString(woven.label(card));
    return numbersIn(labels.join(' ').replace('S', u'♠'));
}

using LessonPages = std::vector<ui::Page>;

QStringList perfectShuffleNumbers(const LessonPages& pages)
{
    const Deck& six = pages[0].scene.plan.deck;
    const ui::Plan& eight = pages[4].scene.plan;
    return {saying(six.size()),
            saying(six.size() / 2, QString::fromStdString(six.label(0))),
            {},
            wovenOnce(pages[3].scene.plan),
            saying(eight.deck.size()),
            saying(pages[5].opening.moves),
            saying(countOf(eight), eight.deck.size())};
}

QStringList whyEightNumbers(const LessonPages& pages)
{
    const ui::Plan& plan = pages[0].scene.plan;
    const auto at = [&](const Count& shuffles) { return placeAfter(pages[0], shuffles); };
    const Count count = countOf(plan);
    const std::uint64_t modulus = modulusOf(plan);
    const std::uint64_t power = std::uint64_t{1} << toWord(count);
    const Timeline timeline = timelineOf(plan);
    const auto rings = timeline.cycles()->groups();
    const DeckSize size = plan.deck.size();
    const Index other = *pages[7].scene.view.followed;
    const auto atOpening = [&](std::size_t page) { return at(pages[page].opening.moves); };
    return {saying(at(0) + 1, at(0)),
            saying(at(1), at(2), atOpening(1)),
            saying(atOpening(2)),
            saying(atOpening(3), size, 2 * atOpening(3)),
            saying(size / 2, atOpening(4) - size / 2),
            saying(atOpening(5), 2 * at(5), size / 2, size, at(6) % 2, 2 * at(5) - at(6)),
            saying(count, atOpening(6)),
            saying(other + 1, other, modulus),
            saying(other, other * power, modulus, placeAfter(pages[8], count)),
            {},
            saying(rings[1].length, rings[2].length),
            saying(rings[2].length / rings[1].length, size, count)};
}

QStringList jokersNumbers(const LessonPages& pages)
{
    const ui::Plan& plain = *pages[0].scene.pinned;
    const ui::Plan& jokers = pages[0].scene.plan;
    const ui::Plan& in = pages[3].scene.plan;
    const ui::Plan& big = *pages[5].scene.pinned;
    const ui::Plan& small = pages[5].scene.plan;
    const std::uint64_t power = std::uint64_t{1} << toWord(countOf(big));
    return {saying(plain.deck.size(), jokers.deck.size() - plain.deck.size()),
            saying(plain.deck.size(), countOf(plain), jokers.deck.size()),
            saying(countOf(jokers), 1, countOf(plain), modulusOf(plain), countOf(jokers),
                   modulusOf(jokers)),
            {},
            saying(countOf(*pages[4].scene.pinned), countOf(in), modulusOf(in)),
            saying(big.deck.size(), small.deck.size()),
            saying(countOf(big), countOf(big), power),
            saying(countOf(small), big.deck.size() - small.deck.size(), power % modulusOf(big))};
}

QStringList binaryNumbers(const LessonPages& pages)
{
    const DeckSize size = pages[0].scene.plan.deck.size();
    const auto bits = [size](Index place) { return ui::binaryText(place, size); };
    const auto at = [&](const Count& shuffles) { return placeAfter(pages[0], shuffles); };
    const Index goal = placeAfter(pages[7], pages[7].opening.moves);
    const Index topAfterOut = timelineOf(pages[3].scene.plan).snapshotAt(1).positionOf(0);
    const QString elmsley =
        QString::fromStdString(placeCard(size, 0, goal)).replace('I', '1').replace('O', '0');
    return {saying(size, at(0), bits(at(0))),
            saying(bits(at(pages[1].opening.moves)), at(2) / (size / 2)),
            saying(bits(at(2)), bits(at(pages[2].opening.moves))),
            saying(countOf(pages[3].scene.plan), std::countr_zero(size), bits(topAfterOut)),
            {},
            saying(placeAfter(pages[5], 1), topAfterOut, goal),
            saying(goal, elmsley),
            saying(bits(goal), goal)};
}

QStringList listNumbers(const LessonPages& pages)
{
    const ui::Plan& plan = pages[0].scene.plan;
    const auto half = static_cast<Card>(plan.deck.size() / 2);
    const DeckSize hops = ui::hopCount(plan.routine().moves()[0], plan.deck.size());
    return {wovenOnce(plan),
            saying(half / hops, plan.deck.size() / hops),
            {},
            QString::fromStdString(plan.deck.label(half - 1)),
            {},
            wovenOnce(plan)};
}

QStringList thinasoNumbers(const LessonPages& pages)
{
    const ui::Plan& three = pages[1].scene.plan;
    const DeckSize size = three.deck.size();
    const DeckSize paths = size * size * size;
    const Bias bias = *exactBias(size, three.routine());
    std::map<int, int> ordersWithPaths;
    for (const auto& [order, chance] : bias.orders)
        ++ordersWithPaths[qRound(chance * static_cast<double>(paths))];
    const auto& [most, ordersWithMost] = *ordersWithPaths.rbegin();
    const auto& [fewest, ordersWithFewest] = *ordersWithPaths.begin();
    const Bias fair = *exactBias(size, pages[3].scene.pinned->routine());
    const auto fairPaths = static_cast<double>(size * (size - 1) * (size - 2));

    const auto balls = static_cast<Position>(pages[5].scene.plan.deck.size());
    BiasSampler games(balls, pages[5].scene.plan.routine(), 1);
    games.runUntil(100'000);
    return {{},
            saying(size, size, size, paths, bias.orders.size()),
            saying(bias.orders.size(), paths, ordersWithMost, most, ordersWithFewest, fewest),
            saying(size, size - 1, size - 2),
            saying(qRound(fair.orders[0].second * fairPaths)),
            saying(balls, 1, QString::number(100 * fairBias(balls).chance(0, balls - 1), 'f', 1)),
            saying(qRound(100 * games.result().chance(0, balls - 1)))};
}

QStringList rifflesNumbers(const LessonPages& pages)
{
    const ui::Plan& plan = pages[0].scene.plan;
    const Snapshot once = timelineOf(plan).snapshotAt(1);
    int risingRuns = 1;
    for (Index card = 1; card < once.size(); ++card)
        risingRuns += once.positionOf(card) < once.positionOf(card - 1) ? 1 : 0;
    const RiffleDistance distance(plan.deck.size());
    const auto rounded = [&](std::size_t riffles) {
        return QString::number(distance.after(riffles), 'f', 3);
    };
    std::size_t enough = 0;
    while (distance.after(enough) >= 0.5)
        ++enough;
    return {saying(1, plan.deck.size()),
            {},
            saying(risingRuns, 1),
            saying(pages[3].opening.moves),
            saying(qRound(distance.after(0)), qRound(distance.after(30))),
            saying(pages[5].opening.moves, rounded(enough), enough),
            saying(rounded(enough + 1), rounded(enough + 2), rounded(enough + 3))};
}

QStringList fastSizesNumbers(const LessonPages& pages)
{
    const auto size = [&](std::size_t page) { return pages[page].scene.plan.deck.size(); };
    const auto count = [&](std::size_t page) { return countOf(pages[page].scene.plan); };
    return {saying(size(0)),
            saying(count(1)),
            saying(size(2)),
            saying(count(3), Count(count(3) - count(1))),
            saying(size(4)),
            saying(count(5), std::countr_zero(size(5)), size(5)),
            saying(size(5) - size(6), size(6)),
            saying(count(7)),
            saying(size(2) / size(0), size(8))};
}

const std::vector<std::pair<QString, QStringList (*)(const LessonPages&)>> lessonChecks{
    {"What is a perfect shuffle?", perfectShuffleNumbers},
    {"Why 52 cards take 8", whyEightNumbers},
    {"Two jokers spoil it", jokersNumbers},
    {"Shuffling in binary", binaryNumbers},
    {"Shuffle a list", listNumbers},
    {"Is Thinaso fair?", thinasoNumbers},
    {"Seven riffles", rifflesNumbers},
    {"Which decks come back fast?", fastSizesNumbers}};

} // namespace

class TestLessons : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void everyNumberIsCores()
    {
        const std::vector<ui::Contents> lessons = ui::builtInLessons();
        QCOMPARE(lessons.size(), lessonChecks.size());
        for (std::size_t i = 0; i < lessons.size(); ++i) {
            QCOMPARE(lessons[i].title, lessonChecks[i].first);
            QStringList written;
            for (const ui::Page& page : lessons[i].pages)
                written << numbersIn(page.sentence);
            QCOMPARE(written, lessonChecks[i].second(lessons[i].pages));
        }
    }

    void everyPageOpensByPageDown_data()
    {
        QTest::addColumn<bool>("presenting");
        QTest::newRow("in the window") << false;
        QTest::newRow("in Present") << true;
    }

    void everyPageOpensByPageDown()
    {
        QFETCH(bool, presenting);
        Driver faro;
        if (presenting)
            faro.press(Qt::Key_F11);
        for (const ui::Contents& lesson : ui::builtInLessons()) {
            faro.choose(lesson.title);
            for (const ui::Page& page : lesson.pages) {
                QCOMPARE(lessonWords(), page.sentence);
                QVERIFY(faro.session.plan() == page.scene.plan);
                QCOMPARE(faro.session.scene().pinned.has_value(), page.scene.pinned.has_value());
                QCOMPARE(faro.session.view().why, page.scene.view.why);
                QCOMPARE(faro.session.run().cycleCount().has_value(),
                         !page.scene.view.hideAnswer && !page.scene.plan.routine().isRandom());
                QCOMPARE(faro.window.stage().isVisible(),
                         page.scene.view.panes != ui::PanesShown::tab);
                if (page.opening.phases == 0)
                    QCOMPARE(faro.session.playback().sharedStep(), page.opening.moves);
                QVERIFY(!faro.session.showsSteps());
                for (std::size_t i = page.plays == ui::Plays::nothing ? 0 : page.presses; i > 0;
                     --i) {
                    QCOMPARE(lessonWords(), page.sentence);
                    faro.press(Qt::Key_PageDown);
                    faro.pass(60, 60);
                }
                // A page waits for one more press, unless the next goes on with its picture.
                if (lessonWords() == page.sentence)
                    faro.press(Qt::Key_PageDown);
            }
            QCOMPARE(lessonWords(), lesson.pages.back().sentence);
            QCOMPARE(faro.session.isPresenting(), presenting);
        }
    }

    void theAnswerWaitsForTheCardsButNotForAnotherPress()
    {
        Driver faro;
        faro.choose("Two jokers spoil it");
        faro.press(Qt::Key_Right);
        faro.pass(1, 0.5);
        VERIFY_CONTAINS(lessonWords(), "Which will come home first?");
        faro.press(Qt::Key_PageDown);
        VERIFY_CONTAINS(lessonWords(), "home after 8 shuffles");
        QVERIFY(!faro.session.playback().isMoving());
        faro.press(Qt::Key_PageUp);
        VERIFY_CONTAINS(lessonWords(), "Which will come home first?");
        QCOMPARE(faro.session.playback().sharedStep(), 0);
    }

    void goingBackHidesTheAnswerAgain()
    {
        Driver faro({.reducedMotion = true});
        faro.choose("Shuffling in binary");
        for (int press = 0; press < 20 && !lessonWords().startsWith("After four"); ++press)
            click("Go On");
        QVERIFY(faro.session.run().cycleCount().has_value());
        click("Go Back");
        QVERIFY(!faro.session.run().cycleCount().has_value());
    }

    void goingOnPutsBackThePage()
    {
        Driver faro;
        faro.choose("Why 52 cards take 8");
        faro.press(Qt::Key_PageDown);
        enter("Deck size", "10");
        faro.choose("Compare");
        faro.choose("Hide Answer");
        click("Last");
        VERIFY_CONTAINS(lessonWords(), "Keep your eye on card 2");
        faro.press(Qt::Key_PageDown);
        VERIFY_CONTAINS(find("Stage").accessibleDescription(), "4 cards above yours");
        QVERIFY(!faro.session.scene().pinned.has_value()
                && !faro.session.run().cycleCount().has_value());
    }

    void leavingGivesEverythingBack()
    {
        Driver faro;
        faro.choose("Turtle and Hare");
        faro.choose("Compare");
        enter("Deck size", "24");
        faro.choose("Save");
        chooseFile(scratchPath("mine.faro"));
        enter("Routine", "in # mine");
        enter("Deck size", "30");
        faro.choose("Undo Change Size");
        faro.goTo("3");
        faro.session.follow(5);
        pick("Step by", "Phase");
        click("Why?");
        faro.choose("Sizes");
        const ui::Scene scene = faro.session.scene();
        const QString title = faro.window.windowTitle();
        faro.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&faro.window));
        const QSize stage = faro.window.stage().size();

        for (const char* lesson : {"Shuffling in binary", "Is Thinaso fair?"}) {
            faro.choose(lesson);
            QVERIFY(!isAsking());
            for (int presses = 0; presses < 6; ++presses)
                faro.press(Qt::Key_PageDown);
        }
        VERIFY_CONTAINS(visibleText(), "3 of 7");
        click("Leave Lesson");

        QVERIFY(!findWidget("Lesson", QLabel::staticMetaObject));
        QVERIFY(faro.session.scene() == scene);
        QCOMPARE(faro.window.windowTitle(), title);
        QCOMPARE(faro.session.playback().step(), 3);
        QVERIFY(faro.session.view().followed == 5 && faro.session.view().why);
        QVERIFY(faro.session.view().stepBy == ui::StepBy::phase);
        QVERIFY(!faro.session.view().binary && find("Sizes").isVisible());
        QCOMPARE(faro.session.scene().pinned->deck.size(), 8U);
        AWAIT_EQUAL(faro.window.stage().size(), stage);

        QVERIFY(faro.window.isWindowModified());
        faro.choose("Redo Change Size");
        QCOMPARE(faro.session.plan().deck.size(), 30U);
        faro.choose("Undo Change Size");
        faro.choose("Undo Change Routine");
        QVERIFY(!faro.window.isWindowModified());
        faro.press(Qt::Key_PageDown);
        QVERIFY(faro.session.playback().isMoving());
    }

    void aKillInALessonKeepsTheUsersWorkAndSettings()
    {
        std::optional<Driver> faro(std::in_place);
        fill("Routine", "in, cut 3");
        faro->choose("Why 52 cards take 8");
        faro->choose("Reduce Motion");
        faro.emplace();
        QCOMPARE(Driver::routine(), "in, cut 3");
        QVERIFY(faro->session.document().isModified());
        QVERIFY(ui::loadSettings() == ui::Settings{.reducedMotion = true});
    }

    void workThatAPageReplacedIsStillAskedAbout()
    {
        std::optional<Driver> faro(std::in_place);
        faro->choose("Why 52 cards take 8");
        faro->press(Qt::Key_PageDown);
        enter("Routine", "in, cut 3");
        faro->press(Qt::Key_PageDown);
        QCOMPARE(faro->session.plan().routine().text(), "out");
        VERIFY_CONTAINS(visibleText(), "Undo brings yours back");
        faro.emplace();
        QCOMPARE(Driver::routine(), "in, cut 3");

        faro->press(Qt::Key_PageDown);
        QCOMPARE(faro->session.plan().routine().text(), "out");
        click("Leave Lesson");
        click("Cancel");
        QCOMPARE(Driver::routine(), "in, cut 3");
    }

    void eachWorkThatAPageReplacedOutlivesAKillAndIsAskedAbout()
    {
        std::optional<Driver> faro(std::in_place);
        faro->choose("Why 52 cards take 8");
        for (const char* routine : {"in, cut 3", "in, cut 5"}) {
            enter("Routine", routine);
            faro->press(Qt::Key_PageDown);
        }
        faro.emplace();
        click("Leave Lesson");
        for (const char* routine : {"in, cut 5", "in, cut 3"}) {
            QVERIFY(faro->session.plan().routine().text() == routine);
            click("Discard");
        }
        QVERIFY(!faro->session.isInLesson());
    }

    void noMenuTellsAHiddenCount()
    {
        Driver faro;
        enter("Deck size", "52");
        faro.choose("Hide Answer");
        faro.press(Qt::Key_L, Qt::AltModifier);
        const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QCOMPARE(menu->actions().at(1)->text(), "Why 52 cards take …");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        for (const QAction* action : faro.window.findChildren<QAction*>())
            QVERIFY(!action->text().contains("What Went Wrong") || !action->isEnabled());
    }

    void workInALessonIsNeverDropped()
    {
        std::optional<Driver> faro(std::in_place);
        enter("Routine", "in # my own");
        faro->choose("Why 52 cards take 8");
        faro->press(Qt::Key_PageDown);
        fill("Routine", "in, cut 3");
        faro->press(Qt::Key_PageDown);
        QCOMPARE(faro->session.plan().routine().text(), "out");
        faro->choose("Undo Turn the Page");
        QCOMPARE(Driver::routine(), "in, cut 3");

        faro.emplace();
        VERIFY_CONTAINS(lessonWords(), "Keep your eye on card 2");
        QCOMPARE(Driver::routine(), "in, cut 3");
        for (const char* item : {"Seven riffles", "Leave a lesson", "New"}) {
            faro->choose(item);
            click("Cancel");
            QCOMPARE(Driver::routine(), "in, cut 3");
        }
        click("Leave Lesson");
        click("Discard");
        QCOMPARE(Driver::routine(), "in # my own");
        faro.emplace();
        QVERIFY(!faro->session.isInLesson());
    }

    void newAsksAboutTheWorkBehindALesson()
    {
        Driver faro;
        enter("Routine", "in, cut 3");
        faro.choose("Seven riffles");
        faro.choose("New");
        QVERIFY(isAsking());
        click("Cancel");
        QCOMPARE(Driver::routine(), "in, cut 3");
    }
};

FARO_TEST(TestLessons)
#include "test_lessons.moc"
