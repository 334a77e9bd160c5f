#pragma once

#include "list_file.h"
#include "plan.h"

#include <QByteArray>
#include <QString>

#include <variant>

namespace faro::ui {

/// What is in a file that gives a deck: a .faro file's plan, or else a list. Throws InputError.
std::variant<Plan, ListText> decodeDeckFile(const QString& path, const QByteArray& bytes);

} // namespace faro::ui
