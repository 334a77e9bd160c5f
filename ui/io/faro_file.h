#pragma once

#include "plan.h"

#include <QJsonObject>

namespace faro::ui {

/// From the JSON of a .faro file. Checks the whole of it. Throws InputError, naming the field at
/// fault.
Plan planFromJson(const QJsonObject& file);

/// A .faro file, with any `extras` as further fields. Throws InputError if it would be too large to
/// open again.
QByteArray encodePlan(const Plan& plan, const QJsonObject& extras = {});

/// From UTF-8. Throws InputError for a damaged file, or a later release's.
Plan decodePlan(const std::string& text);

/// A short text that changes when the file's bytes do.
QByteArray fingerprintOf(const QByteArray& bytes);

} // namespace faro::ui
