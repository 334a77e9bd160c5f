#pragma once

#include "plan.h"

#include <QJsonObject>

namespace faro::ui {

/// The JSON of a .faro file.
QJsonObject planToJson(const Plan& plan);

/// Checks the whole of it. Throws InputError, naming the field at fault.
Plan planFromJson(const QJsonObject& file);

QByteArray encodePlan(const Plan& plan);

/// From UTF-8. Throws InputError for a damaged file, or a later release's.
Plan decodePlan(const std::string& text);

/// Whether a file is meant as a .faro file, and not as a list of cards.
bool isFaroFile(const QString& path, std::string_view text);

} // namespace faro::ui
