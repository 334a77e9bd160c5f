#pragma once

#include <QStringList>

#include <cstddef>
#include <optional>
#include <vector>

namespace faro::ui {

/// What a dialog shows of a table, so that the user can answer a Question.
struct TablePreview {
    QStringList arrays{};               ///< The keys, where JSON has several arrays.
    QStringList headers{};              ///< One for each column, and empty where it has none.
    QList<QStringList> rows{};          ///< The first few.
    std::vector<std::size_t> columns{}; ///< Those that are read.
    std::optional<bool> hasHeader{};    ///< Empty while that is open.
    bool hasSuits = false;              ///< Whether some column holds suits.
    bool isJson = false;
};

} // namespace faro::ui
