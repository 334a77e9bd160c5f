#include "stack_store.h"

#include "faro_file.h"
#include "files.h"
#include "state_file.h"
#include "versioned_json.h"

#include <faro/stacks.h>

#include <QDir>

#include <algorithm>

namespace faro::ui {

namespace {

QDir stackFolder()
{
    return stateFolder().filePath("stacks");
}

/// A name may hold anything, so the file is called by its fingerprint.
QString pathOfStack(const std::string& name)
{
    return stackFolder().filePath(fingerprintOf(QByteArray::fromStdString(name)).left(24)
                                  + ".faro");
}

} // namespace

StackStore::StackStore()
{
    read();
}

void StackStore::read()
{
    std::vector<NamedDeck> found;
    for (const QFileInfo& file : stackFolder().entryInfoList({"*.faro"}, QDir::Files)) {
        try {
            const QJsonObject fields = parseJsonObject(readState(file.filePath()));
            const std::string name =
                field(fields, "name", QJsonValue::String).toString().toStdString();
            found.push_back({name, planFromJson(fields).deck});
        } catch (const std::exception&) {
            m_problems.push_back({std::current_exception(), setAside(file.filePath())});
        }
    }
    std::ranges::sort(found, {}, &NamedDeck::name);
    m_stacks = std::make_shared<const std::vector<NamedDeck>>(std::move(found));
}

void StackStore::keep(const NamedDeck& stack)
{
    if (stack.name.empty())
        throw InputError(message("Give the stack a name."));
    checkLabel(stack.name);
    if (findStack(stack.name))
        throw InputError(message("“%1” is the name of a built-in stack.", stack.name));
    if (stack.deck.size() > largestNamedDeck)
        throw InputError(message("A stack has at most %1 cards.", largestNamedDeck));
    stackFolder().mkpath(".");
    writeFile(pathOfStack(stack.name),
              encodePlan({stack.deck}, {{"name", QString::fromStdString(stack.name)}}));
    read();
}

void StackStore::forget(const std::string& name)
{
    if (QFile file(pathOfStack(name)); file.exists() && !file.remove())
        throw FileError(message("Cannot remove “%1”: %2.", file.fileName().toStdString(),
                                file.errorString().toStdString()));
    read();
}

} // namespace faro::ui
