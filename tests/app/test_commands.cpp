#include "command_line.h"
#include "support.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

#include <sstream>
#include <tuple>

using namespace faro;
using namespace faro::test;

namespace {

struct Outcome {
    int status = 0;
    QString out;
    QString err;
};

Outcome run(const QString& line, QByteArray input = {})
{
    QBuffer in(&input);
    in.open(QIODevice::ReadOnly);
    std::ostringstream out;
    std::ostringstream err;
    const auto status = app::runCommand(QProcess::splitCommand(line), {in, out, err});
    return {static_cast<int>(status), QString::fromStdString(out.str()),
            QString::fromStdString(err.str())};
}

Outcome runProcess(const QString& program, const QStringList& words)
{
    QProcess process;
    process.setWorkingDirectory(scratchPath({}));
    process.start(program, words);
    process.waitForFinished(patience);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

/// The real program, started by a shell after `setUp`. Its words may use `printf`'s escapes.
Outcome runProgram(const QString& setUp, const QString& words)
{
    return runProcess("sh",
                      {"-c", setUp + R"sh(; exec "$0" $(printf -- "$1"))sh", FARO_PROGRAM, words});
}

} // namespace

class TestCommands : public Test {
    Q_OBJECT

private Q_SLOTS:
    void aRefusalNamesTheLinesThatAnswerIt()
    {
        const QByteArray marks = "\"Last, first\",mark\nEve,4\nFlo,6\nAverage,5\n";
        const QString line = R"(shuffle --file - --column "last, first")";
        QCOMPARE(run(line, marks).status, 2);
        VERIFY_CONTAINS(run(line, marks).err, "--lines 2..3 to leave it out, or --lines 2..4");
        QCOMPARE(run(line + " --lines 2..3", marks).out, "Eve Flo\n");
        QCOMPARE(run("table - --lines 2..2 --column b,a", "a,b\n3,8\n9,9\n").status, 0);
        QCOMPARE(run("route --size 4 --to @- --lines 1..4", "2\n4\n1\n3\n9\n").status, 0);
        VERIFY_CONTAINS(run("route --cards Eve,Flo --to @- --lines 1..1", "Flo\nEve\nSum").err,
                        "--lines is for the deck");
    }

    void aLessonNeedsItsPage()
    {
        const QByteArray lesson = contentsOf(samplePath("lesson-3.faro"));
        VERIFY_CONTAINS(run("shuffle --file -", lesson).err,
                        "2 pages. Choose one, as in --page 1.");
        VERIFY_CONTAINS(run("shuffle --file - --page 3", lesson).err,
                        "There is no page 3. Choose one from --page 1 to --page 2.");
        VERIFY_CONTAINS(run("shuffle --size 4 --page 1").err, "leave --page out");
        QCOMPARE(run("shuffle --file - --page 1", lesson).out, "Cy Ann Di Bo\n");
    }

    void aLessonsPdfHasEveryPageUnlessOneIsNamed()
    {
        scratchFile("lesson.faro", contentsOf(samplePath("lesson-3.faro")));
        const auto exportWith = [](const QStringList& flags) {
            return runProcess(FARO_PROGRAM,
                              QStringList{"export", "lesson.pdf", "--file", "lesson.faro"} + flags);
        };
        for (const auto& [flags, sheets] :
             {std::pair(QStringList(), 2), std::pair(QStringList{"--page", "2"}, 1)}) {
            QCOMPARE(exportWith(flags).status, 0);
            QCOMPARE(contentsOf(scratchPath("lesson.pdf")).count("/Type /Page\n"), sheets);
        }
        VERIFY_CONTAINS(exportWith({"--view", "stage"}).err, "as in --page 1");
    }

    void prints_data()
    {
        QTest::addColumn<QString>("out");
        QTest::newRow("count 52 1,020 10^18") << "8\n1018\n9746383860\n";
        QTest::newRow("count 18446743979220271190 2^64-58")
            << "9223371985315168310\n18446744073709551556\n";
        QTest::newRow("count 52 54 --routine IN") << "52\n20\n";
        QTest::newRow("shuffle --size 8") << "1 5 2 6 3 7 4 8\n";
        QTest::newRow("shuffle --size 8 --times 2^64-2") << "1 3 5 7 2 4 6 8\n";
        QTest::newRow("shuffle --size 4 --times 2 --trace") << "1 2 3 4\n1 3 2 4\n1 2 3 4\n";
        QTest::newRow("cycles --size 8") << "(1)\n(2 3 5)\n(4 7 6)\n(8)\n";
        QTest::newRow("cycles --size 4 --from-zero") << "(0)\n(1 2)\n(3)\n";
        QTest::newRow(R"(shuffle --cards "as kh 2d 3c" --backwards --routine "out, cut 1" --trace)")
            << "AS KH 2D 3C\n3C AS KH 2D\n3C KH AS 2D\n";
        QTest::newRow("count 52 --routine down-under") << "510\n";
        QTest::newRow("place 52 9 36") << "II\n";
        QTest::newRow("place 52 9 9") << "\n";
        QTest::newRow("route --size 52 --to \"????????? 1\" --using out,in") << "in, out*2, in\n";
        QTest::newRow("route --stack mnemonica --to Tamariz") << "\n";
        QTest::newRow(R"(slip --size 4 --saw "1 3 2 4")") << "out # no slip\n";
        QTest::newRow(R"(slip --size 52 --saw "1 ? 2 28")") << "out # no slip\n";
        QTest::newRow("count 1") << "1\n";
        QTest::newRow("count 1..3 --routine in") << "1\n2\n2\n";
        QTest::newRow("count 2..8") << "1\n2\n2\n4\n4\n3\n3\n";
        QTest::newRow(R"(route --cards "R R R R B B B B" --to "R B R B" --using out,in --labels)")
            << "out\n";
        QTest::newRow("group 24") << "194641920\n";
        QTest::newRow("sizes 8") << "18\n52\n86\n256\n";
    }

    void prints()
    {
        const Outcome outcome = run(QTest::currentDataTag());
        QTEST(outcome.out, "out");
        QCOMPARE(
            QString(outcome.err)
                .remove(QRegularExpression("faro: (Read 8 labels|Warning: repeated: “R”).*\n")),
            "");
        QCOMPARE(outcome.status, 0);
    }

    void refuses_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("reason");
        QTest::newRow("count 8 -4") << 2 << "negative";
        QTest::newRow("count 8 --routine") << 2 << "Missing value";
        QTest::newRow("table - --lines 3") << 2 << "such as 2..30";
        QTest::newRow("table - --lines 3..2") << 2 << "--lines";
        QTest::newRow("shuffle --file - --header --lines 1..3") << 2 << "below the header";
        QTest::newRow("count 8 --fast") << 2 << "fast";
        QTest::newRow("cuont 8") << 2 << "not a command";
        QTest::newRow("shuffle --size 1000001") << 2 << "1,000,000";
        QTest::newRow("shuffle --size 8 --times -1") << 2 << "--times: “-1” is negative";
        QTest::newRow("shuffle --size 8 --times 2^64") << 2 << "18,446,744,073,709,551,615";
        QTest::newRow("table --format xml") << 2 << "text, csv, json";
        QTest::newRow("table /no/such/file") << 3 << "/no/such/file";
        QTest::newRow("shuffle") << 2 << "one of --size";
        QTest::newRow("shuffle --size 8 --stack aronson") << 2 << "one of --size";
        QTest::newRow("cycles --stack stebins") << 2 << "mnemonica";
        QTest::newRow("shuffle --size 1e6 --times 1001 --trace") << 2 << "1,000,000,000";
        QTest::newRow("count 52 8 --routine \"cut 9\"") << 2 << "cut 9";
        QTest::newRow("place 52 0 1") << 2 << "FROM";
        QTest::newRow("count 8 --routine thinaso") << 2 << "is random";
        QTest::newRow("shuffle --size 8 --routine riffle --backwards --seed 1") << 2 << "is random";
        QTest::newRow("group 7") << 2 << "even sizes";
        QTest::newRow("group 10002") << 2 << "10,000";
        QTest::newRow("bias 8") << 2 << "fixed";
        QTest::newRow("bias 1001 --routine naive") << 2 << "1000";
        QTest::newRow("bias 1000 --routine naive --trials 1000001") << 2 << "1,000,000,000";
        QTest::newRow("export x.png --size 8 --step 0 --phase cut") << 2 << "at least 1";
        QTest::newRow("export x.png --size 8 --phase riffle") << 2 << "cut, spread, weave";
        QTest::newRow("route --stack aronson --to mnemonica --steps 1")
            << 1 << "Faro tried every single step.";
        QTest::newRow(R"(route --size 52 --to "? 1" --using out)")
            << 1 << "Adding “in” to --using would give one: in";
        QTest::newRow("route --size 8 --to 9") << 2 << "--to: The deck has no card “9”";
        QTest::newRow("route --size 8 --to 2 --using riffle") << 2 << "is random";
        QTest::newRow("route --size 1e6 --to 2") << 1 << "too much memory";
        QTest::newRow(R"(slip --size 20 --saw "1..4 6..15 5 16..20")") << 1 << "Out of place: ";
        QTest::newRow(R"(count 8 --routine "reverse out-faro")") << 2 << "“anti-out”";
        QTest::newRow("sizes 64") << 2 << "63";
    }

    void refuses()
    {
        QFETCH(QString, reason);
        const Outcome outcome = run(QTest::currentDataTag());
        VERIFY_CONTAINS(outcome.err, reason);
        QTEST(outcome.status, "status");
        QCOMPARE(outcome.out, "");
    }

    void countsStandardInput()
    {
        QCOMPARE(run("count", "\xEF\xBB\xBF"
                              "8\r\n\r\n52\r\n")
                     .out,
                 "3\n8\n");
        VERIFY_CONTAINS(run("count", "8\nx\n").err, "Line 2");
    }

    void aFaroFileSuppliesTheRoutineUnlessAFlagDoes()
    {
        const QByteArray file = contentsOf(samplePath("labels-1.faro"));
        QCOMPARE(run("shuffle --file -", file).out, "<b>& AS Zoë\n");
        QCOMPARE(run("shuffle --file - --routine \"cut 1\"", file).out, "AS <b>& Zoë\n");
    }

    void aChosenSeedIsNotedAndReplays()
    {
        const Outcome first = run("shuffle --size 52 --routine riffle");
        const QString seed = first.err.section("The seed is ", 1).section('.', 0, 0);
        QCOMPARE(run("shuffle --size 52 --routine riffle --seed " + seed).out, first.out);
    }

    void aSetOfBingoCardsHasSixDigitsAndCanBeContinued()
    {
        const Outcome three = run("bingo-cards 3");
        const QString set = three.err.section("The seed is ", 1).section('.', 0, 0);
        QCOMPARE(set.size(), 6);
        QCOMPARE(run("bingo-cards 2 --first 2 --seed " + set).out, three.out.section('\n', 1));
    }

    void biasAsJson()
    {
        const QJsonDocument exact =
            QJsonDocument::fromJson(run("bias 3 --routine naive --format json").out.toUtf8());
        QCOMPARE(exact["positions"][1][0].toDouble(), 10.0 / 27);
        QVERIFY(exact["trials"].isNull());
        const QJsonDocument sampled = QJsonDocument::fromJson(
            run("bias 52 --routine riffle*7 --trials 10 --format json").out.toUtf8());
        QCOMPARE(sampled["trials"].toInt(), 10);
        QCOMPARE(qRound(1000 * sampled["distance"].toDouble()), 334);
    }

    void notesGoToStandardError()
    {
        const Outcome outcome = run("shuffle --size 7");
        QCOMPARE(outcome.out, "1 5 2 6 3 7 4\n");
        VERIFY_CONTAINS(outcome.err, "4 + 3");
    }

    void tableInThreeFormats()
    {
        VERIFY_CONTAINS(run("table").out, "7 of 7 passed");
        VERIFY_CONTAINS(run("table --format csv --routine in").out, "result\n8,,6,6,\n");
        const QJsonArray rows =
            QJsonDocument::fromJson(run("table --format json").out.toUtf8()).array();
        QCOMPARE(rows[6], (QJsonObject{{"size", "10000"},
                                       {"expected", "300"},
                                       {"by_shuffling", "300"},
                                       {"by_formula", "300"},
                                       {"result", "pass"}}));
        const Outcome failed = run("table - --format csv", "26\t4\n1e18\n");
        VERIFY_CONTAINS(failed.out, "26,4,20,20,fail\n1000000000000000000,,,9746383860,\n");
        VERIFY_CONTAINS(failed.err, "formula alone");
        QCOMPARE(failed.status, 1);
    }

    void helpListsTheMoves()
    {
        for (const char* move : {"  out  ", "  cut K  ", "  reverse [K]  ", "  thinaso  "})
            VERIFY_CONTAINS(run("--help").out, move);
    }

    void everyCommandHasHelpWithExamples()
    {
        const QStringList lines =
            run("--help").out.section("Commands:\n", 1).section("\n\n", 0, 0).split('\n');
        QVERIFY(lines.size() >= 5);
        QString all = run("--help").out;
        for (const QString& line : lines) {
            const QString help = run(line.trimmed().section(' ', 0, 0) + " --help").out;
            VERIFY_CONTAINS(help, "Examples:");
            all += help.section("Examples:", 0, 0);
        }
        for (const QString& line : all.split('\n'))
            QVERIFY2(line.size() <= 80, qPrintable(line));
    }

    void exportWritesTheChosenWord()
    {
        const auto pictureWith = [](const QStringList& flags) {
            runProcess(FARO_PROGRAM,
                       QStringList{"export", "word.png", "--size", "200", "--view", "stage"}
                           + flags);
            return QImage(scratchPath("word.png"));
        };
        const QImage usual = pictureWith({});
        QVERIFY(!usual.isNull());
        QVERIFY(pictureWith({"--word", ""}) != usual);
        QVERIFY(pictureWith({"--word", "FARO"}) == usual);
        QVERIFY(pictureWith({"--word", "ACE"}) != usual);
    }

    void exportGoesToAStepAndAPhase()
    {
        for (const auto& [flags, title] :
             {std::pair("--step 3 --phase spread", "Shuffle 3 of 8: spread"),
              std::pair("--phase weave", "Shuffle 1 of 8: weave"),
              std::pair("--step 10 --view stage", "After 2 of 8 shuffles")}) {
            QCOMPARE(runProcess(FARO_PROGRAM,
                                (QString("export moment.svg --size 52 ") + flags).split(' '))
                         .status,
                     0);
            VERIFY_CONTAINS(contentsOf(scratchPath("moment.svg")), QString(">%1<").arg(title));
        }
    }

    void resultsAreTheSameInEveryLanguage()
    {
        NEEDS_UNIX();
        const QString spanish = "export LC_ALL=es_ES.UTF-8 LANGUAGE=es";
        VERIFY_CONTAINS(runProgram(spanish, "table").out, "7 of 7 passed");
        QCOMPARE(runProgram(spanish, "export stage.svg --size 8 --view stage").status, 0);
        VERIFY_CONTAINS(contentsOf(scratchPath("stage.svg")), ">Starting order<");
    }

    void theProgramReadsAndPrintsUnicode()
    {
        scratchFile("Zoë’s 牌.txt", "Zoë\n♠\n");
        const Outcome outcome =
            runProcess(FARO_PROGRAM, {"shuffle", "--routine", "in", "--file", "Zoë’s 牌.txt"});
        QCOMPARE(outcome.out, "♠ Zoë\n");
        VERIFY_CONTAINS(outcome.err, "from “Zoë” to “♠”");
    }

    void theManPageNamesEveryCommandAndMove()
    {
        const QString page =
            QString(contentsOf(FARO_SOURCE_DIR "/resources/desktop/faro.1")).replace("\\-", "-");
        const QString help = run("--help").out.section("Commands:", 1).section("Options:", 0, 0);
        const QRegularExpression entry("^  ([a-z-]+)", QRegularExpression::MultilineOption);
        int names = 0;
        for (auto found = entry.globalMatch(help); found.hasNext(); ++names) {
            const QString name = found.next().captured(1);
            VERIFY_CONTAINS(page, name);
        }
        QVERIFY(names > 30);
    }

    void helpAsAValueIsNoFlag()
    {
        QCOMPARE(run("shuffle --labels --cards -h").status, 2);
        VERIFY_CONTAINS(run("shuffle --size x -h").out, "Usage: faro shuffle");
    }

    void tooFewTrialsSaySo()
    {
        const QString bias = R"(bias 52 --routine "riffle, cut 1" --seed 1 --trials )";
        VERIFY_CONTAINS(run(bias + "1").out, "Too few trials");
        QVERIFY(!run(bias + "100000").out.contains("Too few trials"));
    }

    void aTableOfHoursIsRefusedAtOnce()
    {
        const Outcome outcome = run("table - --routine monge", manyNames(1'000'000, "").mid(2));
        VERIFY_CONTAINS(outcome.err, "10,000,000,000");
        QCOMPARE(outcome.status, 2);
    }

    void aQuestionIsARefusalThatNamesItsFlag()
    {
        for (const auto& [list, flag, answer, deck] :
             {std::tuple("Ren\xE9\nBo\n", "--encoding", " latin1", "René Bo\n"),
              std::tuple("given,family\nEve,Ng\nFlo,Orr", "--column", " family", "Ng Orr\n"),
              std::tuple("XYZ\nAS\nKH", "--header", "", "AS KH\n")}) {
            const Outcome asked = run("shuffle --file -", list);
            QCOMPARE(asked.status, 2);
            QCOMPARE(asked.out, "");
            VERIFY_CONTAINS(asked.err, flag);
            QCOMPARE(run(QString("shuffle --file - ") + flag + answer, list).out, deck);
        }
        const Outcome file =
            run("shuffle --file -", contentsOf(samplePath("labels-1.faro")).replace("AS", "A\xE9"));
        VERIFY_CONTAINS(file.err, "not UTF-8");
        QCOMPARE(file.status, 2);
    }

    void controlCharactersNeverReachTheTerminal()
    {
        for (const char* line :
             {"table no\x1B[2Jfile", "count 8 --\x1B[2J", "\x1B[2J",
              "shuffle --labels --cards a\x1B[2J,b", "shuffle --stack \x1B[2J"}) {
            const Outcome outcome = run(line);
            QVERIFY2(!outcome.err.isEmpty() && !(outcome.out + outcome.err).contains('\x1B'), line);
        }
    }

    void theProgramFailsInOneLine_data()
    {
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("status");
        const QString noDisplay = "unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM";
        QTest::newRow("no display") << noDisplay << "" << 3;
        QTest::newRow("There is no display") << noDisplay << "-style fusion" << 3;
        QTest::newRow("plugin \"nonesuch\"") << "true" << "-platform nonesuch" << 3;
        QTest::newRow("is not UTF-8") << "true" << R"(export \351.png --size 8)" << 2;
        QTest::newRow("File too large") << "ulimit -f 4" << "export o.svg --size 52" << 3;
        QTest::newRow("o.png”: File too large") << "ulimit -f 4" << "export o.png --size 52" << 3;
#ifndef FARO_SANITIZED // A sanitizer needs more address space than this to start.
        QTest::newRow("not enough memory")
            << "ulimit -v 300000" << "export o.png --size 52 --width 16384" << 3;
#endif
    }

    void theProgramFailsInOneLine()
    {
        NEEDS_UNIX();
        QFETCH(QString, setUp);
        QFETCH(QString, words);
        const Outcome outcome = runProgram(setUp, words);
        VERIFY_CONTAINS(outcome.err, QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(outcome.err.count('\n'), 1);
        QTEST(outcome.status, "status");
    }
};

FARO_TEST(TestCommands)
#include "test_commands.moc"
