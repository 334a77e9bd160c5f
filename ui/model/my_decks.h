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

/// The user's own decks, each a .faro file with a name. All copies of Faro share them, and each
/// sees the others' changes.
class MyDecks : public QObject {
    Q_OBJECT

public:
    MyDecks();

    /// By name. A change replaces the list, so a worker may hold on to it.
    const std::shared_ptr<const std::vector<NamedDeck>>& all() const { return m_decks; }

    /// The files that could not be read, and were set aside.
    const std::vector<LostWork>& problems() const { return m_problems; }

    /// The first that has these cards in this order.
    std::optional<NamedDeck> find(const Deck& deck) const;

    /// "My deck", or else "My deck 2" and so on.
    std::string unusedName() const;

    /// Throws InputError unless a deck may have that name. It may keep its `present` one.
    void checkName(const std::string& name, const std::string& present = {}) const;

    /// Adds the deck, or puts it in the place of the one that is called `replaced`. Throws
    /// InputError or FileError, and then nothing changes.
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
