#pragma once

#include <QLocale>

namespace faro::ui {

/// Loads English's plural forms, and over them the language of `locale` if Faro has it: built in,
/// or as faro/translations/faro_LANGUAGE.qm in a data folder. The application must exist.
void installTranslations(const QLocale& locale = {});

} // namespace faro::ui
