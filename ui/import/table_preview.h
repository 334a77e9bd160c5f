#pragma once

#include <QStringList>

#include <cstddef>
#include <optional>
#include <vector>

namespace faro::ui {

/// What a dialog shows of a table, so that the user can answer a Question.
struct TablePreview {
    /// The keys of the arrays, if the source is JSON with several arrays.
    QStringList arrays{};
    /// The header of each column, which is empty if the column has none.
    QStringList headers{};
    QList<QStringList> rows{};          ///< The first few rows.
    std::vector<std::size_t> columns{}; ///< The columns that will be read.
    std::optional<bool> hasHeader{};    ///< Empty while this is undecided.
    std::size_t firstLine = 1;          ///< The line of the first below the header.
    bool hasSuits = false;              ///< Whether some column holds suits.
    bool isJson = false;
};

} // namespace faro::ui
