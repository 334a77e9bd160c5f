#pragma once

#include "state_file.h"

#include <faro/test_table.h>

#include <exception>
#include <optional>

namespace faro::ui {

/// Keeps the rows of My table between runs. One thread at a time may use it.
class TableStore {
public:
    /// The rows that were kept, and after them any that other copies of the program left. A file
    /// that cannot be read is set aside.
    std::vector<TableRow> read();

    /// Why a file was set aside, if one was.
    const std::exception_ptr& unreadable() const { return m_unreadable; }

    /// Returns any failure, which need not stop the rows from being used.
    std::exception_ptr write(std::span<const TableRow> rows);

    /// Whether the rows that it was last given are in no file.
    bool isBehind() const { return m_behind; }

private:
    std::optional<StateFile> m_file;
    std::vector<StateFile> m_merged; ///< Other copies' files, to remove once their rows are kept.
    std::exception_ptr m_unreadable;
    bool m_behind = false;
};

} // namespace faro::ui
