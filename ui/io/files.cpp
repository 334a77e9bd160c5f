#include "files.h"

#include <QFileInfo>
#include <QSaveFile>

namespace faro::ui {
namespace {

[[noreturn]] void refuseToRead(const QString& name, const QString& why)
{
    throw FileError(message("Cannot read “%1”: %2.", name.toStdString(), why.toStdString()));
}

[[noreturn]] void refuseAsTooLarge()
{
    throw InputError(
        message("The file is too large: the limit is %1 MiB.", std::uint64_t{largestFile >> 20}));
}

} // namespace

QByteArray readFile(const QString& path)
{
    if (QFileInfo(path).isDir())
        throw FileError(message("Cannot read “%1”: it is a folder.", path.toStdString()));
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly))
        refuseToRead(path, path.isEmpty() ? qt_error_string(ENOENT) : file.errorString());
    return readAll(file, path);
}

QByteArray readAll(QIODevice& device, const QString& name)
{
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

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    QSaveFile file(path);
    const auto require = [&](bool succeeded) {
        if (!succeeded) {
            throw FileError(message("Cannot write “%1”: %2.", path.toStdString(),
                                    file.errorString().toStdString()));
        }
    };
    require(file.open(QIODevice::WriteOnly));
    write(file);
    // On a full disk, commit() misses a failure to write its buffer, and empties the old file.
    require(file.error() == QFile::NoError && file.flush());
    require(file.commit());
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(path, [&bytes](QIODevice& device) { device.write(bytes); });
}

} // namespace faro::ui
