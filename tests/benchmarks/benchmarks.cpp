#include "bingo_printout.h"
#include "flint_peer.h"
#include "measure.h"
#include "pari_peer.h"
#include "plain_thinaso.h"
#include "step_editing.h"
#include "views/figure_view.h"
#include "window_driver.h"

#include <faro/cycle_count.h>
#include <faro/doubling.h>
#include <faro/route.h>
#include <faro/slip.h>
#include <faro/thinaso.h>

#include <QBuffer>
#include <QProcess>
#include <QThread>

#include <cstring>
#include <iostream>
#include <map>
#include <numeric>
#include <optional>
#include <random>
#include <sys/resource.h>

using namespace faro;
using namespace faro::bench;
using namespace faro::test;

namespace {

std::uint64_t pariOrderOfTwo(std::uint64_t modulus)
{
    return pariOrderOf(2, modulus);
}

void raceCounts(const QString& work, const std::vector<DeckSize>& sizes)
{
    for (const auto& peer :
         {std::pair("PARI", &pariOrderOfTwo), std::pair("FLINT", &flintOrderOfTwo)}) {
        std::vector<std::uint64_t> ours(sizes.size());
        std::vector<std::uint64_t> theirs(sizes.size());
        const auto byFaro = [&] {
            std::ranges::transform(sizes, ours.begin(),
                                   [](DeckSize n) { return toWord(cycleCount(n)); });
        };
        const auto byPeer = [&] {
            std::ranges::transform(sizes, theirs.begin(),
                                   [&](DeckSize n) { return peer.second(n - 1); });
        };
        reportFaster(work + ", against " + peer.first, race(3, byFaro, byPeer));
        QVERIFY(ours == theirs);
    }
}

/// The fewest moves of three steps, by making every route and comparing its order with the goal.
std::size_t oneSidedSearch(const RouteRequest& request)
{
    using Cards = std::array<std::uint8_t, 52>;
    std::map<Cards, std::size_t> different;
    for (const Move& kind : request.moves) {
        for (std::size_t number = 1; number <= (kind.isPerfect() ? 8U : 52U); ++number) {
            const Routine step = kind.isPerfect() ? Routine(std::vector(number, kind))
                                                  : Routine({Move(kind.name(), number)});
            Cards sources{};
            std::ranges::copy(step.permutation(52).sources(), sources.begin());
            std::size_t& moves = different.emplace(sources, SIZE_MAX).first->second;
            moves = std::min(moves, step.moves().size());
        }
    }
    const std::vector<std::pair<Cards, std::size_t>> steps(different.begin(), different.end());
    const auto made = [](const Cards& deck, const Cards& sources) {
        Cards next;
        std::ranges::transform(sources, next.begin(),
                               [&](std::uint8_t source) { return deck[source]; });
        return next;
    };
    Cards goal{};
    for (const Constraint& constraint : request.constraints)
        goal.at(constraint.to) = static_cast<std::uint8_t>(constraint.from);
    std::size_t fewest = SIZE_MAX;
    for (const auto& [first, a] : steps) {
        for (const auto& [second, b] : steps) {
            const Cards two = made(first, second);
            for (const auto& [third, c] : steps)
                fewest = made(two, third) == goal ? std::min(fewest, a + b + c) : fewest;
        }
    }
    return fewest;
}

double secondsToFirstLine(const QString& program, const QStringList& arguments)
{
    QProcess process;
    const double seconds = secondsOf([&] {
        process.start(program, arguments);
        process.waitForReadyRead();
    });
    process.waitForFinished();
    return seconds;
}

/// A probe's peak memory, and its CPU time when idle.
std::pair<double, double> usageOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    const QStringList words = QString(process.readAll()).simplified().split(' ');
    return {words.at(1).toDouble(), words.at(2).toDouble()};
}

} // namespace

/// Each slot checks that Faro and its peer agree. Times are printed, and never asserted.
class Benchmarks : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void initTestCase()
    {
        std::cout << "| Work | Faro | Peer | Ratio |\n| --- | --- | --- | --- |\n";
    }

    /// This comes first, because a new process inherits the peak memory of the one that starts it.
    void routeMemory()
    {
        rusage usage{};
        QProcess::execute(
            "sh",
            {"-c", QString(R"("%1" route --stack aronson --to mnemonica 2>&-)").arg(FARO_PROGRAM)});
        getrusage(RUSAGE_CHILDREN, &usage);
        reportAlone("Memory of a search of six steps", static_cast<double>(usage.ru_maxrss) / 1024,
                    "MiB");
    }

    void shuffle()
    {
        const Move out("out");
        for (const std::size_t size : {10'000U, 1'000'000U}) {
            std::vector<Card> from(size);
            std::vector<Card> to(size);
            std::iota(from.begin(), from.end(), Card{0});
            const Race times = race(
                2000,
                [&] {
                    out.apply(from, to);
                    keep(to.data());
                },
                [&] {
                    std::memcpy(to.data(), from.data(), size * sizeof(Card));
                    keep(to.data());
                });
            reportRatio(QString("One shuffle of %L1 cards, against `memcpy`").arg(size), times);
        }
    }

    void counts()
    {
        std::mt19937_64 random(1);
        std::vector<DeckSize> sizes(10'000);
        std::ranges::generate(sizes, [&] { return random() & ~DeckSize{1}; });
        raceCounts("Counts of 10,000 random 64-bit sizes", sizes);

        const auto prime = [&] {
            Count number = (random() >> 33) + 2'000'000'000;
            mpz_nextprime(number.get_mpz_t(), number.get_mpz_t());
            return toWord(number);
        };
        sizes.resize(500);
        std::ranges::generate(sizes, [&] { return prime() * prime() + 1; });
        raceCounts("500 counts where N − 1 is two 32-bit primes", sizes);
    }

    void countsInPiles()
    {
        std::mt19937_64 random(1);
        std::vector<DeckSize> sizes(10'000);
        std::ranges::generate(sizes, [&] { return random() / 3 * 3; });
        const Routine routine = parseRoutine("out piles 3");
        std::vector<std::uint64_t> ours(sizes.size());
        std::vector<std::uint64_t> theirs(sizes.size());
        const auto byFaro = [&] {
            std::ranges::transform(sizes, ours.begin(),
                                   [&](DeckSize n) { return toWord(cycleCount(n, routine)); });
        };
        const auto byPari = [&] {
            std::ranges::transform(sizes, theirs.begin(),
                                   [](DeckSize n) { return pariOrderOf(3, n - 1); });
        };
        reportFaster("Counts in three piles of 10,000 random 64-bit sizes, against PARI",
                     race(3, byFaro, byPari));
        QVERIFY(ours == theirs);
    }

    void sieve()
    {
        std::uint64_t ours = 0;
        std::uint64_t theirs = 0;
        const Race times = race(
            2,
            [&] {
                const CountsBySize all(10'000'000);
                ours = std::reduce(all.counts().begin(), all.counts().end(), std::uint64_t{0});
            },
            [&] {
                theirs = 0;
                for (DeckSize size = 2; size <= 10'000'000; size += 2)
                    theirs += pariOrderOfTwo(size - 1);
            });
        reportFaster("Counts of every even size to 10⁷, against PARI", times);
        QCOMPARE(ours, theirs);
    }

    void manyRounds()
    {
        const auto shuffle = [](const char* times) {
            QProcess program;
            program.setStandardOutputFile(QProcess::nullDevice());
            program.start(FARO_PROGRAM, {"shuffle", "--size", "1000000", "--times", times});
            QVERIFY(program.waitForFinished() && program.exitCode() == 0);
        };
        reportRatio("`shuffle --size 1000000 --times 10^18`, against `--times 1`",
                    race(5, [&] { shuffle("10^18"); }, [&] { shuffle("1"); }));
    }

    void readingLists()
    {
        for (const char* item : {"ten of hearts, ", "17 ", "Ana Maria\n"}) {
            const QString small = QString(item).repeated(100'000);
            const QString large = QString(item).repeated(1'000'000);
            reportRatio(QString("Reading 10⁶ of `%1`, against 10⁵").arg(QString(item).trimmed()),
                        race(
                            3, [&] { QCOMPARE(listed(large).size(), 1'000'000U); },
                            [&] { listed(small); }));
        }
    }

    void thinaso()
    {
        constexpr Position size = 1'000'000;
        std::vector<Position> ours;
        std::vector<Position> theirs;
        const auto shuffle = [&] { ours = thinasoOrder(size, seededPicks(1)); };
        reportFaster("Thinaso on 10⁶ cards, against probing slot by slot",
                     race(3, shuffle, [&] { theirs = plainThinaso(size, seededPicks(1)); }));
        QVERIFY(ours == theirs);
        std::mt19937_64 random(1);
        reportRatio("Thinaso on 10⁶ cards, against `std::shuffle`",
                    race(10, shuffle, [&] { std::ranges::shuffle(theirs, random); }));
    }

    void routes()
    {
        const auto requestFor = [](const char* routine, unsigned steps) {
            const Deck goal = Deck(52).rearranged(parseRoutine(routine).permutation(52).sources());
            RouteRequest request = requestRoute(Deck(52), targetOf(goal));
            request.steps = steps;
            return request;
        };
        const RouteRequest three = requestFor("weave-in 31, in*5, reverse 40", 3);
        std::size_t ours = 0;
        std::size_t theirs = 0;
        reportFaster("A route of three steps on 52 cards, against a search from one side",
                     race(
                         3, [&] { ours = findRoute(three).moves->size(); },
                         [&] { theirs = oneSidedSearch(three); }));
        QCOMPARE(ours, theirs);

        for (const auto& [steps, routine] :
             {std::pair(4U, "out*4, reverse 26, weave-out 18, cut 9"),
              std::pair(5U, "in*3, cut 11, weave-in 31, out*5, reverse 40"),
              std::pair(6U, "weave-out 20, in*3, cut 11, weave-in 31, out*5, reverse 40")}) {
            const RouteRequest request = requestFor(routine, 6);
            RouteResult result;
            reportAlone(QString("A route of %1 steps on 52 cards").arg(steps),
                        secondsOf([&] { result = findRoute(request); }));
            QVERIFY(result.moves && result.steps == steps);
        }
    }

    void slips()
    {
        const Deck saw = Deck(52).rearranged(
            parseRoutine("out, stuck-out 9, out*3, weave-out 28, out*2").permutation(52).sources());
        std::optional<Diagnosis> found;
        reportAlone("Two slips in eight faros", secondsOf([&] {
                        found = diagnose(Deck(52), parseRoutine("out*8"), targetOf(saw));
                    }));
        QCOMPARE(found.value().explanations.at(0).slips.size(), 2U);
    }

    void bingoCards()
    {
        for (const int balls : {75, 90}) {
            QBuffer file;
            file.open(QIODevice::WriteOnly);
            reportAlone(
                QString("1,000 bingo cards for %1 balls, as a PDF").arg(balls),
                secondsOf([&] { writePages(file, ui::bingoCardsPrintout(balls, 1, 1, 1000)); }));
            QCOMPARE(file.data().count("/Type /Page\n"), balls == 75 ? 500 : 334);
        }
    }

    /// The scale factor is fixed when a program starts, so these have a program of their own.
    void frames() { QCOMPARE(QProcess::execute(FRAMES, {"-silent"}), 0); }

    void editingAStep()
    {
        Driver faro;
        pick("Cards", "New deck (US)");
        faro.session.document().setRoutine(
            parseRoutine(QString("out, cut 7, ").repeated(500).toStdString()), {});
        faro.settle();
        double slowest = 0;
        for (int cards = 1; cards <= 20; ++cards) {
            slowest = std::max(slowest, secondsOf([&] {
                                   ui::changeStep(faro.session, 501, Routine({Move("cut", cards)}),
                                                  1, {});
                                   faro.settle();
                                   faro.window.repaint();
                               }));
        }
        reportAlone("Changing one of 1,000 steps on 52 cards, until it is painted; slowest of 20",
                    slowest);
    }

    void holds()
    {
        Driver faro;
        faro.window.resize(1920, 1080);
        std::pair<double, QString> longest;
        QString routine;
        // Each action is timed, and so is each turn of the event loop until its workers are done.
        const auto act = [&](const Work& action) {
            const auto isBusy = [&] {
                return std::ranges::any_of(faro.window.findChildren<ui::FigureView*>(),
                                           &ui::FigureView::isPreparing)
                       || faro.session.building().isRunning();
            };
            longest = std::max(longest, {secondsOf(action), routine});
            do {
                QThread::msleep(2);
                longest =
                    std::max(longest, {secondsOf([] { QApplication::processEvents(); }), routine});
            } while (isBusy());
        };
        QStringList routines{"redraw*100", "thinaso*100"};
        for (const Move& move : Move::catalogue())
            routines << QString::fromStdString(toString(move.adaptedTo(1'000'000)));
        act([] { enter("Deck size", "1000000"); });
        for (const QString& each : std::as_const(routines)) {
            routine = each;
            act([&] { enter("Routine", routine); });
            const QStringList tabs = faro.session.plan().routine().isRandom()
                                         ? QStringList{"Fairness", "History"}
                                         : QStringList{"Cycles", "Sizes", "History"};
            for (const QString& tab : tabs) {
                act([&] { faro.choose(tab); });
                act([] { click("Next"); });
                act([&] { faro.pass(1.5, 1.5); });
            }
            act([] { click("Last"); });
            for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Home})
                act([key] { QTest::keyClick(&find("History"), key); });
        }
        reportAlone("Longest hold of the window, over every move and tab on 10⁶ cards",
                    longest.first);
        std::cerr << "The longest hold came with " << longest.second.toStdString() << ".\n";
    }

    void startAndMemory()
    {
        Race start{1e9, 1e9};
        for (int lap = 0; lap < 20; ++lap) {
            start = {std::min(start.ours, secondsToFirstLine(PROBE_FARO, {"52", "--quick"})),
                     std::min(start.peer, secondsToFirstLine(PROBE_EMPTY, {"--quick"}))};
        }
        reportRatio("Time to first paint at 52 cards, against an empty QMainWindow", start);
        reportRatio("Memory at 52 cards, against an empty QMainWindow",
                    {usageOf(PROBE_FARO, {"52"}).first, usageOf(PROBE_EMPTY, {}).first}, "MiB");
        const auto [memory, idle] = usageOf(PROBE_FARO, {"1000000"});
        reportRatio("Memory at 10¹⁸ cards, against 10⁶",
                    {usageOf(PROBE_FARO, {"1000000000000000000"}).first, memory}, "MiB");
        reportAlone("CPU in an idle second", idle, "ms");
    }
};

QTEST_MAIN(Benchmarks)
#include "benchmarks.moc"
