#pragma once

#include <QString>

namespace faro::ui {

/// Returns `text` with U+FFFD in place of each character that could control a terminal or break
/// XML. These are the non-characters, and the control characters other than those in `allowed`.
QString printable(QString text, QStringView allowed = {});

} // namespace faro::ui
