#include "translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

namespace faro::ui {
namespace {

bool install(const QLocale& locale, const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(locale, name, "_", folder)
           && QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations(const QLocale& locale)
{
    const QString builtIn = ":/translations";
    install(QLocale::English, "faro", builtIn);
    if (locale.language() == QLocale::English || locale.language() == QLocale::C)
        return;
    const QString added = QStandardPaths::locate(
        QStandardPaths::GenericDataLocation, "faro/translations", QStandardPaths::LocateDirectory);
    // Qt's own buttons change language only if Faro's do.
    if ((!added.isEmpty() && install(locale, "faro", added)) || install(locale, "faro", builtIn))
        install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace faro::ui
