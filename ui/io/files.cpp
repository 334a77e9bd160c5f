#include "files.h"

#include <faro/message.h>

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <cstdint>
#include <optional>

namespace faro::ui {
namespace {

constexpr QFile::Permissions privateFile = QFile::ReadOwner | QFile::WriteOwner;
constexpr QFile::Permissions privateFolder = privateFile | QFile::ExeOwner;

[[noreturn]] void refuseToRead(const QString& name, const QString& why)
{
    throw FileError(message("Cannot read “%1”: %2.", name.toStdString(), why.toStdString()));
}

[[noreturn]] void refuseAsTooLarge()
{
    throw InputError(
        message("The file is too large: the limit is %1 MiB.", std::uint64_t{largestFile >> 20}));
}

/// Qt turns the bytes of a name that is not UTF-8 into U+FFFD, which names another file.
void checkName(const QString& path)
{
    for (const QString& name : {path, QFileInfo(path).symLinkTarget()}) {
        if (name.contains(QChar::ReplacementCharacter) && !QFileInfo::exists(name))
            throw FileError(message("Cannot use “%1”: its name is not UTF-8.", name.toStdString()));
    }
}

/// QSaveFile takes a short write for a success, and would commit half a file. QPdfWriter and the
/// like write for themselves and report nothing, so the file itself must keep watch.
class WholeFile : public QSaveFile {
public:
    WholeFile(const QString& path, std::stop_token stop) : QSaveFile(path), m_stop(std::move(stop))
    {
    }

    const std::optional<QString>& failure() const { return m_failure; }

protected:
    qint64 writeData(const char* data, qint64 length) override
    {
        if (m_stop.stop_requested())
            return -1;
        // Only the attempt to write the rest gives the cause.
        for (qint64 done = 0; done < length && !m_failure;) {
            const qint64 written = QSaveFile::writeData(data + done, length - done);
            done += written;
            if (written <= 0)
                m_failure = errorString();
        }
        // The writer is not told: libpng would print a line of its own, and Qt would leak its rows.
        return length;
    }

private:
    std::stop_token m_stop;
    std::optional<QString> m_failure;
};

} // namespace

QByteArray readFile(const QString& path)
{
    if (const QFileInfo file(path); file.exists() && !file.isFile() && !file.isDir())
        throw FileError(
            message("Cannot read “%1”: it is a pipe or a device, not a file.", path.toStdString()));
    return readFileOrPipe(path);
}

QByteArray readFileOrPipe(const QString& path)
{
    checkName(path);
    if (QFileInfo(path).isDir())
        throw FileError(message("Cannot read “%1”: it is a folder.", path.toStdString()));
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly))
        refuseToRead(path, path.isEmpty() ? qt_error_string(ENOENT) : file.errorString());
    return readAll(file, path);
}

QByteArray readAll(QIODevice& device, const QString& name)
{
    if (!device.isReadable())
        refuseToRead(name, qt_error_string(EBADF));
    if (!device.isSequential() && device.size() > largestFile)
        refuseAsTooLarge();
    QByteArray bytes;
    QByteArray block(1 << 16, Qt::Uninitialized);
    while (const qint64 length = device.read(block.data(), block.size())) {
        if (length < 0)
            refuseToRead(name, device.errorString());
        if (bytes.append(block.constData(), length).size() > largestFile)
            refuseAsTooLarge();
    }
    return bytes;
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write,
               const std::stop_token& stop)
{
    checkName(path);
    WholeFile file(path, stop);
    const auto require = [&](bool succeeded) {
        if (!succeeded) {
            throw FileError(message("Cannot write “%1”: %2.", path.toStdString(),
                                    file.failure().value_or(file.errorString()).toStdString()));
        }
    };
    // A buffer would be flushed past writeData, where a failure goes unseen.
    require(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    try {
        write(file);
    } catch (const FileError&) {
        throwIfCancelled(stop);
        require(!file.failure()); // The disk's reason is better than an encoder's.
        throw;
    }
    throwIfCancelled(stop);
    require(!file.failure() && file.commit());
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(path, [&bytes](QIODevice& device) { device.write(bytes); });
}

void writePrivateFile(const QString& path, const QByteArray& bytes)
{
    if (const QString folder = QFileInfo(path).path(); !QFileInfo::exists(folder))
        makeFolderPrivate(folder);
    writeFile(path, [&bytes](QIODevice& device) {
        static_cast<QFileDevice&>(device).setPermissions(privateFile);
        device.write(bytes);
    });
}

void makeFolderPrivate(const QString& path)
{
    QDir(path).mkpath(".");
    QFile::setPermissions(path, privateFolder);
    // A link may lead to a file of the user's, whose mode is not Faro's to change.
    QDirIterator entries(path,
                         QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot | QDir::NoSymLinks,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QFileInfo entry = entries.nextFileInfo();
        QFile::setPermissions(entry.filePath(), entry.isDir() ? privateFolder : privateFile);
    }
}

} // namespace faro::ui
