#pragma once

#include <QString>

namespace faro::ui {

/// `text` with U+FFFD for each character that could command a terminal or break XML: the controls,
/// but for those in `allowed`, and the non-characters.
QString printable(QString text, QStringView allowed = {});

} // namespace faro::ui
