#include "translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

namespace faro::ui {
namespace {

/// Returns the language that was found, or an empty text.
QString install(const QLocale& locale, const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (folder.isEmpty() || !translator->load(locale, name, "_", folder))
        return {};
    QCoreApplication::installTranslator(translator);
    return translator->language();
}

} // namespace

void installTranslations(const QLocale& locale)
{
    const QString builtIn = ":/translations";
    const QString added = QStandardPaths::locate(
        QStandardPaths::GenericDataLocation, "faro/translations", QStandardPaths::LocateDirectory);
    install(QLocale::English, "faro", builtIn);
    QString language = install(locale, "faro", added);
    if (language.isEmpty())
        language = install(locale, "faro", builtIn);
    // Qt's own buttons change language only if Faro's do.
    if (!language.isEmpty() && language != "en")
        install(QLocale(language), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace faro::ui
