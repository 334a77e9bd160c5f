#include "table_store.h"

#include "files.h"
#include "table_file.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace faro::ui {
namespace {

constexpr auto tableName = "table.json";

} // namespace

std::vector<TableRow> TableStore::read()
{
    std::vector<TableRow> rows;
    for (StateFile& file : StateFile::claimLeftovers(tableName)) {
        try {
            std::vector<TableRow> more = decodeTableRows(readState(file.path()));
            if (rows.size() + more.size() > limits::tableRows)
                continue; // They wait in their file until there is room.
            std::ranges::move(more, std::back_inserter(rows));
        } catch (const std::exception& error) {
            m_unreadable = std::make_exception_ptr(FileError(
                message("The kept rows could not be brought back. %1 Their file is kept as %2.",
                        error.what(), setAside(file.path()).toStdString())));
        }
        if (m_file)
            m_merged.push_back(std::move(file));
        else
            m_file = std::move(file);
    }
    if (!m_file)
        m_file = StateFile::claim(tableName);
    return rows;
}

std::exception_ptr TableStore::write(std::span<const TableRow> rows)
{
    try {
        m_behind = true;
        writeFile(m_file->path(), encodeTableRows(rows));
        m_behind = false;
        for (const StateFile& file : std::exchange(m_merged, {}))
            QFile::remove(file.path());
        return {};
    } catch (const std::exception& error) {
        return std::make_exception_ptr(
            FileError(message("The rows of My table are not being kept. %1", error.what())));
    }
}

} // namespace faro::ui
