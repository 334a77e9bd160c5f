#pragma once

#include <QLocale>

namespace faro::ui {

/// Loads the English plural forms, and then the translation for `locale` if there is one. A
/// translation is either built in, or is the file faro/translations/faro_LANGUAGE.qm in a data
/// folder. The application object must already exist.
void installTranslations(const QLocale& locale = {});

} // namespace faro::ui
