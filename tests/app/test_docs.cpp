#include "support.h"

#include <QProcess>
#include <QRegularExpression>

using namespace faro::test;

/// Runs each `$ command` of the docs' console blocks, and compares what it prints.
class TestDocs : public Test {
    Q_OBJECT

private Q_SLOTS:
    void examples_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("output");
        const QDir root(FARO_SOURCE_DIR);
        const QRegularExpression block("```console\n(.*?)```",
                                       QRegularExpression::DotMatchesEverythingOption);
        int rows = 0;
        for (const QFileInfo& page :
             root.entryInfoList({"*.md"}) + QDir(root.filePath("docs")).entryInfoList({"*.md"})) {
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
};

FARO_TEST(TestDocs)
#include "test_docs.moc"
