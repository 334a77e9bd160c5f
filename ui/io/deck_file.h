#pragma once

#include "plan.h"

#include <QByteArray>
#include <QString>

#include <variant>

namespace faro::ui {

/// A list of cards that is still to be read, and what the user should know of its file.
struct ListText {
    std::string text;
    std::vector<Message> notes{};
};

/// What is in a file that gives a deck: a .faro file's plan, or else a list. Throws InputError.
std::variant<Plan, ListText> decodeDeckFile(const QString& path, const QByteArray& bytes);

} // namespace faro::ui
