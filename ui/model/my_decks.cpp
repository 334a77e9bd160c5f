#include "my_decks.h"

#include "card_search.h"
#include "faro_file.h"
#include "files.h"
#include "text_decoding.h"

#include <faro/stacks.h>

#include <QUuid>

#include <algorithm>
#include <utility>

namespace faro::ui {
namespace {

QDir deckFolder()
{
    return stateFolder().filePath("decks");
}

QString newDeckPath()
{
    return deckFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".faro");
}

/// Release 1.1 kept decks with names in one folder, and decks without in another. A file that
/// cannot be moved stays where it is until the next start.
void moveOldDecks()
{
    for (const char* name : {"stacks", "lists"}) {
        const QDir old(stateFolder().filePath(name));
        for (const QFileInfo& file : old.entryInfoList({"*.faro"}, QDir::Files))
            QFile::rename(file.filePath(), newDeckPath());
        stateFolder().rmdir(name);
    }
}

QString folded(const std::string& name)
{
    return foldedName(QString::fromStdString(name));
}

void write(const QString& path, const NamedDeck& named)
{
    writePrivateFile(
        path, encodeContents({{Page{{Plan{named.deck}}}}, QString::fromStdString(named.name)}));
}

/// A file that was copied into the folder may hold a routine or pages too, and those stay.
void retitle(const QString& path, const std::string& name)
{
    Contents contents = decodeContents(decodeOwnFile(readFile(path)));
    contents.title = QString::fromStdString(name);
    writePrivateFile(path, encodeContents(contents));
}

} // namespace

MyDecks::MyDecks()
{
    makeFolderPrivate(deckFolder().path());
    moveOldDecks();
    read();
    m_watcher.addPath(deckFolder().path());
    // Under MinGW, a loop over a list of these signals would connect neither.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &MyDecks::read);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &MyDecks::read);
}

void MyDecks::read()
{
    const bool isStart = !m_decks;
    const std::vector<Entry> known = std::exchange(m_entries, {});
    for (const QFileInfo& file : deckFolder().entryInfoList({"*.faro"}, QDir::Files, QDir::Time)) {
        const auto old = std::ranges::find(known, file.filePath(), &Entry::path);
        if (old != known.end() && old->modified == file.lastModified()) {
            m_entries.push_back(*old);
            continue;
        }
        const auto add = [&](const std::string& text) {
            const Contents contents = decodeContents(text);
            m_entries.push_back(
                {file.filePath(),
                 file.lastModified(),
                 {contents.title.toStdString(), contents.pages.front().scene.plan.deck}});
        };
        if (isStart) {
            readKept(file.filePath(), add, m_problems);
        } else if (!readIfWhole(file.filePath(), add)) {
            // The folder reports nothing when a file grows, so the file itself is watched. It is
            // read once more in case it became whole just before that.
            m_watcher.addPath(file.filePath());
            readIfWhole(file.filePath(), add);
        }
    }
    nameTheUnnamed();

    std::vector<NamedDeck> decks;
    decks.reserve(m_entries.size());
    for (const Entry& entry : m_entries)
        decks.push_back(entry.named);
    std::ranges::sort(decks, {}, [](const NamedDeck& named) { return folded(named.name); });
    if (!m_decks || *m_decks != decks) {
        m_decks = std::make_shared<const std::vector<NamedDeck>>(std::move(decks));
        Q_EMIT changed();
    }
}

void MyDecks::nameTheUnnamed()
{
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
        // Two copies of Faro may have chosen one name at the same moment.
        const bool isRepeat =
            std::ranges::any_of(m_entries.begin(), entry, [&](const Entry& other) {
                return other.named.name == entry->named.name;
            });
        if (!entry->named.name.empty() && !isRepeat)
            continue;
        entry->named.name = unusedName();
        try {
            retitle(entry->path, entry->named.name);
        } catch (const std::exception&) {
            continue; // The deck is still whole on disk, and is named again at the next start.
        }
    }
}

bool MyDecks::isTaken(const std::string& name) const
{
    return std::ranges::any_of(m_entries, [wanted = folded(name)](const Entry& entry) {
        return folded(entry.named.name) == wanted;
    });
}

std::string MyDecks::unusedName() const
{
    std::string name = tr("My deck").toStdString();
    for (int number = 2; isTaken(name); ++number)
        name = tr("My deck %1").arg(number).toStdString();
    return name;
}

void MyDecks::checkName(const std::string& name, const std::string& present) const
{
    if (name.empty())
        throw InputError(message("Give the deck a name."));
    checkLabel(name);
    if (findStack(name))
        throw InputError(message("%1 is the name of a built-in stack.", quote(name)));
    if (folded(name) != folded(present) && isTaken(name))
        throw InputError(
            message("You already have a deck called %1. Choose another name.", quote(name)));
}

void MyDecks::keep(const NamedDeck& deck, const std::string& replaced)
{
    read();
    checkName(deck.name, replaced);
    const auto old =
        std::ranges::find(m_entries, replaced, [](const Entry& entry) { return entry.named.name; });
    const QString path = old != m_entries.end() ? old->path : newDeckPath();
    write(path, deck);
    // The entry is renewed here, since a file's time may not tell two quick edits apart.
    std::erase_if(m_entries, [&path](const Entry& entry) { return entry.path == path; });
    m_entries.push_back({path, QFileInfo(path).lastModified(), deck});
    read();
}

void MyDecks::remove(const std::string& name)
{
    for (const Entry& entry : m_entries) {
        if (QFile file(entry.path); entry.named.name == name && file.exists() && !file.remove())
            throw FileError(message("Cannot remove “%1”: %2.", entry.path.toStdString(),
                                    file.errorString().toStdString()));
    }
    read();
}

} // namespace faro::ui

#include "moc_my_decks.cpp"
