#pragma once

#include <faro/message.h>

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <variant>

// The source that a list or a table is read from, and the user's choices about how to read it.
namespace faro::ui {

struct Source {
    std::variant<QString, QByteArray> contents; ///< Typed text, or the bytes of a file.
    QString fileName{};
};

/// Lines of a source, counted from 1. Both ends are included.
struct LineRange {
    std::size_t first = 1;
    std::size_t last = 1;

    bool operator==(const LineRange&) const = default;
};

/// The user's choices about how to read a source. If a choice is missing and the source does not
/// settle it, reading throws a Question.
struct Choices {
    QString encoding{}; ///< If this is empty, UTF-8 is used.
    /// The columns to read, each given by its header or by its number from 1. If a JSON array must
    /// be chosen, its key comes first.
    QStringList columns{};
    std::optional<bool> hasHeader{}; ///< A title above a plain list counts as a header.
    /// The only lines that are read, each as items. A header above them still names the columns.
    std::optional<LineRange> lines{};
    /// If true, no item is read as a playing card, a number or a range.
    bool asLabels = false;

    bool operator==(const Choices&) const = default;
};

/// The name in Choices::columns that takes every cell of a table, row by row.
inline constexpr QStringView everyCell = u"all";

/// An InputError that one of the Choices would resolve. Its reason gives only the cause and not the
/// remedy, because the user answers in one way on the command line and in another in a dialog.
class Question : public InputError {
public:
    enum class Topic { encoding, column, header, lines };

    Question(Topic topic, Message reason, std::optional<TextPlace> place = {})
        : InputError(std::move(reason), place), m_topic(topic)
    {
    }

    Topic topic() const { return m_topic; }

private:
    Topic m_topic;
};

/// Asks whether a row at either end is an item, or a title, a total or the like.
struct LinesQuestion : Question {
    LinesQuestion(Message reason, std::size_t line, LineRange without, LineRange with)
        : Question(Topic::lines, std::move(reason), TextPlace{line}), likely(without), all(with)
    {
    }

    LineRange likely; ///< The lines without the doubtful rows.
    LineRange all;
};

/// Returns whether the source is a .faro file, judging by its name or its first fields.
bool isFaroFile(const Source& source);

/// Returns the source's text, decoded if necessary. Throws Question for a NUL, and also for a byte
/// that cannot be decoded unless `needsOnlyNumbers` is true. Throws InputError for a kind of file
/// that cannot hold a list.
QString textOf(const Source& source, const Choices& choices, bool needsOnlyNumbers = false);

/// Returns the trimmed text, without any Markdown fence or program assignment (`name = … ;`) around
/// it.
QStringView unwrapped(QStringView text);

/// Returns what lies on the chosen lines of `part`, which is a view into `text`. With `fromTop`,
/// the lines above them are kept too. Throws InputError if the chosen lines hold nothing.
QStringView chosenLines(QStringView text, QStringView part, const Choices& choices,
                        bool fromTop = false);

/// Returns the line and column at which `part` begins. It must be a view into `text`.
TextPlace placeOf(QStringView text, QStringView part);

/// Quotes the user's text for a message, as faro::quote does.
std::string quoted(QStringView text);

} // namespace faro::ui
