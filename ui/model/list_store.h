#pragma once

#include <faro/deck.h>

#include <QStringList>

#include <functional>

namespace faro::ui {

/// The user's unsaved lists on disk, each a .faro file of its own, so that an edit writes only what
/// it changed. All copies of the program share them. One thread at a time may use it.
class ListStore {
public:
    /// The latest first. `unreadable` hears of each file that is not among them, while its
    /// exception is being handled.
    std::vector<Deck> read(const std::function<void(const QString& path)>& unreadable);

    /// Writes those of `lists` that have no file. Throws FileError or InputError.
    void add(const std::vector<Deck>& lists);

    /// Removes the files that it has read or written, but for those of `lists`.
    void removeOthers(const std::vector<Deck>& lists);

private:
    struct Entry {
        Deck list;
        QString path;
    };

    std::vector<Entry> m_entries;
};

} // namespace faro::ui
