#include "support.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

using namespace faro::test;

namespace {

/// Returns the pieces of Markdown that stand between backticks.
QStringList codeIn(const QString& text)
{
    QStringList pieces;
    const QStringList parts = text.split('`');
    for (qsizetype i = 1; i < parts.size(); i += 2)
        pieces << parts[i];
    return pieces;
}

/// Runs the manual's examples, such as each `$ command` of a console block, and compares what they
/// print.
class TestDocs : public Test {
    Q_OBJECT

private Q_SLOTS:
    void examples_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("output");
        const QRegularExpression block("```console\n(.*?)```",
                                       QRegularExpression::DotMatchesEverythingOption);
        int rows = 0;
        for (const QFileInfo& page : manualPages()) {
            for (auto blocks = block.globalMatch(contentsOf(page.filePath())); blocks.hasNext();) {
                const QString text = blocks.next().captured(1);
                for (const QString& example :
                     text.split(QRegularExpression("^\\$ ", QRegularExpression::MultilineOption),
                                Qt::SkipEmptyParts))
                    QTest::addRow("%s %d", qPrintable(page.fileName()), ++rows)
                        << example.section('\n', 0, 0) << example.section('\n', 1);
            }
        }
        QVERIFY(rows > 10);
    }

    void examples()
    {
        NEEDS_UNIX();
        QFETCH(QString, command);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH",
                           QFileInfo(FARO_PROGRAM).path() + ':' + environment.value("PATH"));
        environment.remove("QT_QPA_PLATFORM");
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(scratchPath({}));
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("sh", {"-c", command});
        QVERIFY(shell.waitForFinished(patience));
        QTEST(QString(shell.readAll()), "output");
    }

    void eachMoveMakesWhatItsRowSays()
    {
        const QString table = QString(contentsOf(FARO_SOURCE_DIR "/docs/notation.md"))
                                  .section("Makes of 1 to 8", 1)
                                  .section("\n\n", 0, 0);
        const QStringList rows = table.split('\n').mid(2);
        QVERIFY(rows.size() > 20);
        for (const QString& row : rows) {
            const QStringList moves = codeIn(row.section('|', 1, 1));
            const QStringList orders = codeIn(row.section('|', 3, 3));
            QVERIFY2(!moves.empty() && moves.size() == orders.size(), qPrintable(row));
            for (qsizetype i = 0; i < moves.size(); ++i) {
                const faro::Permutation made =
                    faro::parseRoutine(moves[i].toStdString()).permutation(8);
                QCOMPARE(
                    QString::fromStdString(faro::ui::formatList(faro::Deck(8), made.sources())),
                    orders[i]);
            }
        }
    }

    void everyLinkLeadsSomewhere()
    {
        const QRegularExpression link(R"([^[]\]\(([^)#]*)#?([^)]*)\))");
        int links = 0;
        for (const QFileInfo& page : manualPages()) {
            for (auto found = link.globalMatch(contentsOf(page.filePath())); found.hasNext();
                 ++links) {
                const QRegularExpressionMatch match = found.next();
                const QString path = match.captured(1).isEmpty()
                                         ? page.filePath()
                                         : page.dir().filePath(match.captured(1));
                QVERIFY2(QFileInfo::exists(path), qPrintable(path));
                const QString heading = "# " + match.captured(2).replace('-', ' ') + '\n';
                QVERIFY2(match.captured(2).isEmpty()
                             || QString(contentsOf(path))
                                    .replace('-', ' ')
                                    .contains(heading, Qt::CaseInsensitive),
                         qPrintable(match.captured()));
            }
        }
        QVERIFY(links > 20);
    }
};

} // namespace

FARO_TEST(TestDocs)
#include "test_docs.moc"
