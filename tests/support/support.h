#pragma once

#include "list_writing.h"
#include "plan.h"

#include <faro/deck.h>
#include <faro/message.h>
#include <faro/routine.h>

#include <QFileInfo>
#include <QTest>

#include <functional>
#include <map>
#include <memory>
#include <span>

namespace faro::test {

/// The base of every test: it needs no display, and leaves the user's own files alone.
class Test : public QObject {
public:
    static void initMain();
};

using TestMaker = std::function<std::unique_ptr<QObject>()>;

/// The test classes of this program. That of test_tabs.cpp is called "tabs".
std::map<QString, TestMaker>& testClasses();

/// Adds a class to those, named after its source file. It returns true, so that it can initialise a
/// constant before `main` begins.
bool addTestClass(const QString& sourceFile, TestMaker make);

/// How many milliseconds a test waits for a worker or a program. Sanitizers make them many times
/// slower, and no test may depend on the machine's speed.
inline constexpr int patience = 120'000;

/// Forgets the settings and all else that the program has stored.
void clearStoredState();

/// A path in a folder that lasts as long as the test program.
QString scratchPath(const QString& name);

/// Writes a file there, and returns its path.
QString scratchFile(const QString& name, const QByteArray& bytes);

QByteArray contentsOf(const QString& path);

/// The README and the pages in docs.
QFileInfoList manualPages();

/// A file of tests/samples.
QString samplePath(const QString& name);

/// What the InputError says, or "(accepted)" if there is none.
QString refusalOf(const std::function<void()>& action);

/// What any exception says, or "(done)" if there is none.
QString failureOf(const std::function<void()>& action);

/// Quotes both texts, or is empty if `whole` contains `part`.
QString complaintIfLacking(const QString& whole, const QString& part);

/// The deck that a typed list gives, and that which it gives as plain labels.
Deck listed(const QString& text);
Deck labelled(const QString& text);

/// The deck after one round.
Deck after(const Deck& deck, const Routine& routine);

using ui::formatList;

/// A .faro file of one page that has only this plan, and the plan of a file's first page.
QByteArray encodePlan(const ui::Plan& plan, const QString& title = {});
ui::Plan decodePlan(const std::string& text);

/// "name1", "name2" and so on, a line each.
QByteArray manyNames(int count, const QByteArray& name = "name");

/// "1 5 2 6", counting from 1.
QString fromOne(std::span<const Position> positions);

inline QString text(const Count& count)
{
    return QString::fromStdString(count.get_str());
}

} // namespace faro::test

/// Stands in place of QTEST_MAIN, so that many test classes can be compiled into one program.
#define FARO_TEST(Class)                                                                           \
    const bool added##Class =                                                                      \
        faro::test::addTestClass(__FILE__, [] { return std::make_unique<Class>(); });

#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, faro::test::patience)
#define AWAIT_EQUAL(actual, expected)                                                              \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, faro::test::patience)

/// Shows both strings when it fails.
#define VERIFY_CONTAINS(whole, part)                                                               \
    do {                                                                                           \
        const QString complaint = faro::test::complaintIfLacking(whole, part);                     \
        QVERIFY2(complaint.isEmpty(), qPrintable(complaint));                                      \
    } while (false)

/// Skips a test that fills the disk, makes a pipe or runs a shell, where those cannot be had.
#ifdef Q_OS_UNIX
#define NEEDS_UNIX() static_cast<void>(0)
#else
#define NEEDS_UNIX() QSKIP("This needs a Unix.")
#endif
