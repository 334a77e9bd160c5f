#include "list_store.h"

#include "faro_file.h"
#include "files.h"
#include "state_file.h"

#include <QUuid>

#include <algorithm>
#include <ranges>

namespace faro::ui {
namespace {

QDir listFolder()
{
    return stateFolder().filePath("lists");
}

} // namespace

std::vector<Deck> ListStore::read(const std::function<void(const QString& path)>& unreadable)
{
    std::vector<Deck> lists;
    for (const QFileInfo& file : listFolder().entryInfoList({"*.faro"}, QDir::Files, QDir::Time)) {
        try {
            lists.push_back(decodePlan(readState(file.filePath())).deck);
            m_entries.push_back({lists.back(), file.filePath()});
        } catch (const std::exception&) {
            unreadable(file.filePath());
        }
    }
    return lists;
}

void ListStore::add(const std::vector<Deck>& lists)
{
    // Another copy of the program may have dropped a list that this one still keeps.
    std::erase_if(m_entries, [](const Entry& entry) { return !QFile::exists(entry.path); });
    for (const Deck& list : std::views::reverse(lists)) {
        if (std::ranges::count(m_entries, list, &Entry::list) > 0)
            continue;
        listFolder().mkpath(".");
        const QString path =
            listFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".faro");
        writeFile(path, encodePlan({list}));
        m_entries.push_back({list, path});
    }
}

void ListStore::removeOthers(const std::vector<Deck>& lists)
{
    std::erase_if(m_entries, [&lists](const Entry& entry) {
        return std::ranges::count(lists, entry.list) == 0 && QFile::remove(entry.path);
    });
}

} // namespace faro::ui
