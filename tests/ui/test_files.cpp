#include "faro_file.h"
#include "files.h"
#include "full_disk.h"
#include "settings.h"
#include "support.h"

using namespace faro;
using namespace faro::test;
using namespace faro::ui;

class TestFiles : public Test {
    Q_OBJECT

private Q_SLOTS:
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
        const Settings before = loadSettings();
        Settings settings = before;
        settings.recentFiles = {"first.faro", "second.faro"};
        saveSettings(before, settings);
        const qsizetype length = contentsOf(path).size();
        scratchFile("stored/config/faro/faro.ini", old);
        for (qsizetype room = 0; room < length; room += 7) {
            const QString failure = failureOf([&] {
                const FullDisk disk(room);
                saveSettings(before, settings);
            });
            VERIFY_CONTAINS(failure, "Cannot write");
            QCOMPARE(contentsOf(path), old);
        }
    }

    void storedCyclesThatReadTwoWaysKeepTheirMeaning()
    {
        for (const std::string version : {"1", "2"}) {
            const Plan plan = decodePlan(R"({"format": "faro", "version": )" + version
                                         + ", \"deck\": {\"size\": \"12\"}, \"seed\": \"1\", "
                                           "\"marks\": [], \"repeat\": false, "
                                           "\"routine\": \"permute (1)\\n(11) x2 # "
                                           "(12)(34)\\nreverse out permute (1 12)(10)\"}");
            QCOMPARE(plan.routine().text(), "permute (1)(2)(3)(4)(5)(6)(7)(8)(9)(10)(11) x2 "
                                            "# (12)(34)\nreverse, out permute (1 12)(10)");
            QVERIFY(plan.routine().permutation(12)
                    == parseRoutine("reverse, out, swap 1 12").permutation(12));
            QVERIFY(decodePlan(encodePlan(plan).toStdString()) == plan);
        }
    }

    void settingsOfVersionOneOpen()
    {
        const QString path =
            scratchFile("stored/config/faro/faro.ini", contentsOf(samplePath("settings-1.ini")));
        Settings settings = loadSettings();
        QCOMPARE(settings.colorScheme, ColorScheme::dark);
        QVERIFY(settings.lightnessRamp && settings.reducedMotion && loadOldViewOptions().hideAnswer
                && loadOldViewOptions().numberFromZero);
        const Settings before = settings;
        settings.colorScheme = ColorScheme::light;
        saveSettings(before, settings);
        QCOMPARE(loadSettings().colorScheme, ColorScheme::light);
        VERIFY_CONTAINS(contentsOf(path), "version=1");
    }
};

FARO_TEST(TestFiles)
#include "test_files.moc"
