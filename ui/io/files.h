#pragma once

#include <faro/message.h>

#include <QByteArray>
#include <QString>

#include <functional>
#include <stop_token>

class QIODevice;

namespace faro::ui {

/// A file could not be read or written. What is wrong inside a file is an InputError.
class FileError : public std::runtime_error {
public:
    explicit FileError(Message reason)
        : std::runtime_error(reason.text()), m_reason(std::move(reason))
    {
    }

    const Message& reason() const { return m_reason; }

private:
    Message m_reason;
};

inline constexpr qint64 largestFile = qint64{64} << 20;

/// Throws FileError, or InputError past largestFile. It refuses a pipe, which could block for ever.
QByteArray readFile(const QString& path);

/// As readFile, but it waits for a pipe, as a command should.
QByteArray readFileOrPipe(const QString& path);

/// As readFile, from an open device that may have no end.
QByteArray readAll(QIODevice& device, const QString& name);

/// Replaces the file with what `write` writes, or throws and leaves the old file whole. Once `stop`
/// is triggered every write fails, which ends an encoder that knows nothing of it.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write,
               const std::stop_token& stop = {});

void writeFile(const QString& path, const QByteArray& bytes);

/// As writeFile, for a file of Faro's own that only this user may read. Its folder is made if need
/// be.
void writePrivateFile(const QString& path, const QByteArray& bytes);

/// Makes the folder if need be, and keeps other users out of it and of all that it holds.
void makeFolderPrivate(const QString& path);

} // namespace faro::ui
