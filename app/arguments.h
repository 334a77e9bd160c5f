#pragma once

#include "console.h"

#include <faro/types.h>

#include <QCommandLineParser>

namespace faro::app {

/// The flags and operands of one command. Every fault in them is an InputError.
class Arguments {
public:
    Arguments(const QList<QCommandLineOption>& options, const QStringList& words);

    /// Whether the command has this flag, and whether it was given.
    bool takes(const QString& flag) const { return m_flags.contains(flag); }
    bool has(const QString& flag) const;

    bool asksForHelp() const { return has("help") || has("h"); }

    /// Between `least` and `most` of them.
    std::vector<std::string> operands(qsizetype least, qsizetype most) const;

    /// `parse` of the flag's value, or of its default. A refusal is given the flag's name.
    template <class Parse>
    auto value(const QString& flag, const Parse& parse) const
    {
        return naming("--" + flag.toStdString(),
                      [&] { return parse(m_parser.value(flag).toStdString()); });
    }

    std::string text(const QString& flag) const { return m_parser.value(flag).toStdString(); }

    /// Each value of a flag that may be given more than once.
    QStringList all(const QString& flag) const
    {
        return has(flag) ? m_parser.values(flag) : QStringList();
    }

    /// A whole number from `least` to `most`.
    std::uint64_t number(const QString& flag, std::uint64_t least = 0,
                         std::uint64_t most = UINT64_MAX) const;

    /// The index of the flag's value among `choices`, in any letter case.
    std::size_t choice(const QString& flag, const QStringList& choices) const;

    /// Runs `read`, and puts `source` before the reason of any refusal.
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
