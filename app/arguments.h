#pragma once

#include "console.h"

#include <faro/types.h>

#include <QCommandLineParser>

namespace faro::app {

/// The flags and operands of one command. Any fault in them is thrown as an InputError.
class Arguments {
public:
    Arguments(const QList<QCommandLineOption>& options, const QStringList& words);

    /// takes() returns whether the command accepts this flag, and has() returns whether it was
    /// given.
    bool takes(const QString& flag) const { return m_flags.contains(flag); }
    bool has(const QString& flag) const;

    bool asksForHelp() const { return has("help") || has("h"); }

    /// Returns the operands. Throws InputError unless there are from `least` to `most` of them.
    std::vector<std::string> operands(qsizetype least, qsizetype most) const;

    /// Returns the result of calling `parse` on the flag's value, or on its default. If that throws
    /// InputError, the flag's name is put before the reason.
    template <class Parse>
    auto value(const QString& flag, const Parse& parse) const
    {
        return naming("--" + flag.toStdString(),
                      [&] { return parse(m_parser.value(flag).toStdString()); });
    }

    std::string text(const QString& flag) const { return m_parser.value(flag).toStdString(); }

    /// Returns every value of a flag that may be given more than once.
    QStringList all(const QString& flag) const
    {
        return has(flag) ? m_parser.values(flag) : QStringList();
    }

    /// Returns the flag's value, which must be a whole number from `least` to `most`.
    std::uint64_t number(const QString& flag, std::uint64_t least = 0,
                         std::uint64_t most = UINT64_MAX) const;

    /// Returns the index of the flag's value among `choices`, ignoring letter case.
    std::size_t choice(const QString& flag, const QStringList& choices) const;

    /// Returns the result of `read`. If that throws InputError, `source` is put before the reason.
    template <class Read>
    static auto naming(const std::string& source, const Read& read)
    {
        try {
            return read();
        } catch (const InputError& error) {
            throw InputError(message("%1: %2", source, error.wholeMessage()));
        }
    }

private:
    QCommandLineParser m_parser;
    QStringList m_flags;
};

} // namespace faro::app
