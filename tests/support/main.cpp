#include "support.h"

#include <iostream>

#ifdef FARO_TESTS_SHOW_WINDOWS
#include <QApplication>
using Application = QApplication;
#else
#include <QCoreApplication>
using Application = QCoreApplication;
#endif

/// Runs the test class of one file: "test_ui tabs". Further arguments go to Qt Test.
int main(int argc, char** argv)
{
    const auto& classes = faro::test::testClasses();
    const auto chosen = classes.find(argc > 1 ? argv[1] : "");
    if (chosen == classes.end()) {
        std::cerr << "The first argument must be one of these:";
        for (const auto& [name, make] : classes)
            std::cerr << ' ' << qPrintable(name);
        std::cerr << '\n';
        return 2;
    }
    faro::test::Test::initMain();
    const Application application(argc, argv);
    QStringList arguments = Application::arguments();
    arguments.removeAt(1);
    return QTest::qExec(chosen->second().get(), arguments);
}
