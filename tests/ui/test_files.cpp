#include "files.h"
#include "full_disk.h"
#include "settings.h"
#include "support.h"
#include "text_decoding.h"

#include <QStringEncoder>

using namespace faro;
using namespace faro::test;
using namespace faro::ui;

class TestFiles : public Test {
    Q_OBJECT

private Q_SLOTS:
    void decodesEveryEncoding()
    {
        const QString original = "Zoë’s 5€\r\nA♠";
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const auto mark : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom})
                QCOMPARE(decodeText(QStringEncoder(encoding, mark)(original)),
                         original.toStdString());
        }
        QCOMPARE(decodeText("Zo\xEB\x92s 5\x80"), "Zoë’s 5€");
        QCOMPARE(decodeText("Ren\xE9"), "René");
    }

    void refusesWhatIsNotText()
    {
        VERIFY_CONTAINS(refusalOf([] { decodeText(QByteArray("one, two\0 three, 4", 18)); }),
                        "not a text file");
        VERIFY_CONTAINS(refusalOf([] { decodeText("PK\3\4abc"); }), "workbook");
        VERIFY_CONTAINS(refusalOf([] { decodeText("\x89PNG\1\2\3"); }), "not a text file");
        VERIFY_CONTAINS(refusalOf([] { decodeText(QByteArray("\xFF\xFE\x41\0\x42", 5)); }),
                        "damaged");
    }

    void refusesAFilePastTheLimit()
    {
        const QString path = scratchFile("large", {});
        QVERIFY(QFile::resize(path, largestFile + 1));
        VERIFY_CONTAINS(refusalOf([&] { readFile(path); }), "64 MiB");
        QVERIFY_THROWS_EXCEPTION(FileError, readFile(scratchPath("absent")));
    }

    void aDiskThatFillsAnywhereLeavesTheOldFile()
    {
        NEEDS_UNIX();
        const QString path = scratchFile("kept", "old");
        for (const qsizetype length : {3, 5000, 1'000'000}) {
            for (const qsizetype room : {qsizetype{0}, length / 2, length - 1}) {
                const QString failure = failureOf([&] {
                    const FullDisk disk(room);
                    writeFile(path, QByteArray(length, 'n'));
                });
                VERIFY_CONTAINS(failure, qt_error_string(EFBIG));
                QCOMPARE(contentsOf(path), "old");
            }
        }
    }

    void aDiskThatFillsAnywhereLeavesTheOldSettings()
    {
        NEEDS_UNIX();
        const QByteArray old = contentsOf(samplePath("settings-1.ini"));
        const QString path = scratchFile("stored/config/faro/faro.ini", old);
        Settings settings = loadSettings();
        settings.recentFiles = {"first.faro", "second.faro"};
        saveSettings(settings);
        const qsizetype length = contentsOf(path).size();
        scratchFile("stored/config/faro/faro.ini", old);
        for (qsizetype room = 0; room < length; room += 7) {
            const QString failure = failureOf([&] {
                const FullDisk disk(room);
                saveSettings(settings);
            });
            VERIFY_CONTAINS(failure, "Cannot write");
            QCOMPARE(contentsOf(path), old);
        }
    }

    void settingsOfVersionOneOpen()
    {
        const QString path =
            scratchFile("stored/config/faro/faro.ini", contentsOf(samplePath("settings-1.ini")));
        Settings settings = loadSettings();
        QCOMPARE(settings.appearance, Appearance::dark);
        QVERIFY(settings.lightnessRamp && settings.reducedMotion && settings.hideAnswer
                && settings.numberFromZero);
        settings.appearance = Appearance::light;
        saveSettings(settings);
        QCOMPARE(loadSettings().appearance, Appearance::light);
        VERIFY_CONTAINS(contentsOf(path), "version=1");
    }
};

QTEST_GUILESS_MAIN(TestFiles)
#include "test_files.moc"
