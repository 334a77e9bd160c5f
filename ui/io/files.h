#pragma once

#include <faro/message.h>

#include <QByteArray>
#include <QString>

#include <functional>
#include <stop_token>

class QIODevice;

namespace faro::ui {

/// Thrown when a file cannot be read or written. A fault in a file's contents is an InputError
/// instead.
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

/// Returns the file's contents. Throws FileError if it cannot be read, and InputError if it is
/// larger than largestFile. A pipe is refused, because reading one could block for ever.
QByteArray readFile(const QString& path);

/// Reads as readFile does, but also accepts a pipe and waits for it, as a command-line program
/// should.
QByteArray readFileOrPipe(const QString& path);

/// Reads as readFile does, but from an open device, which may be endless.
QByteArray readAll(QIODevice& device, const QString& name);

/// Replaces the file with what `write` writes, or throws and leaves the old file intact. Once
/// `stop` is triggered, every write to the device fails, which stops even an encoder that does not
/// check the token.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write,
               const std::stop_token& stop = {});

void writeFile(const QString& path, const QByteArray& bytes);

/// Writes one of Faro's own files as writeFile does, but so that only this user can read it. The
/// file's folder is created if necessary.
void writePrivateFile(const QString& path, const QByteArray& bytes);

/// Creates the folder if necessary, and denies other users access to it and to everything in it.
void makeFolderPrivate(const QString& path);

} // namespace faro::ui
