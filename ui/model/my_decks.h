#pragma once

#include "state_folder.h"

#include <faro/recognition.h>

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QObject>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace faro::ui {

/// The user's own named decks, each stored as a .faro file. All running copies of Faro share them,
/// and each copy sees the others' changes.
class MyDecks : public QObject {
    Q_OBJECT

public:
    MyDecks();

    /// Returns the decks, sorted by name. A change replaces the list instead of modifying it, so a
    /// worker thread may keep using an old one.
    const std::shared_ptr<const std::vector<NamedDeck>>& all() const { return m_decks; }

    /// Returns the files that could not be read at the start, and were set aside.
    const std::vector<LostWork>& problems() const { return m_problems; }

    /// Returns the first of "My deck", "My deck 2" and so on that is not in use.
    std::string unusedName() const;

    /// Throws InputError unless a deck may be given this name. `present` is the deck's current
    /// name, which it is allowed to keep.
    void checkName(const std::string& name, const std::string& present = {}) const;

    /// Adds the deck, or stores it in place of the deck called `replaced`. On failure, throws
    /// InputError or FileError and changes nothing.
    void keep(const NamedDeck& deck, const std::string& replaced = {});

    /// Throws FileError.
    void remove(const std::string& name);

Q_SIGNALS:
    void changed();

private:
    struct Entry {
        QString path;
        QDateTime modified;
        NamedDeck named;
    };

    void read();
    void nameTheUnnamed();
    bool isTaken(const std::string& name) const;

    std::vector<Entry> m_entries;
    std::shared_ptr<const std::vector<NamedDeck>> m_decks;
    std::vector<LostWork> m_problems;
    QFileSystemWatcher m_watcher;
};

} // namespace faro::ui
