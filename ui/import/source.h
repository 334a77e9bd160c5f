#pragma once

#include <faro/message.h>

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <variant>

// What a list or a table is read from, and what the user can say about it.
namespace faro::ui {

struct Source {
    std::variant<QString, QByteArray> contents; ///< Typed text, or the bytes of a file.
    QString fileName{};
};

/// The user's answers. Where one is missing and the source does not say, reading throws a Question.
struct Choices {
    QString encoding{};    ///< UTF-8 if it is empty.
    QStringList columns{}; ///< Headers or numbers from 1, after the key of a JSON array if need be.
    std::optional<bool> hasHeader{}; ///< A title above a plain list counts as a header.
    bool asLabels = false;           ///< No item is taken for a playing card, number or range.

    bool operator==(const Choices&) const = default;
};

/// The name in Choices::columns that takes every cell of a table, row by row.
inline constexpr QStringView everyCell = u"all";

/// A refusal that one of the Choices would settle. Its reason gives only the cause, since a command
/// and a dialog are answered in different ways.
class Question : public InputError {
public:
    enum class Topic { encoding, column, header };

    Question(Topic topic, Message reason, std::optional<TextPlace> place = {})
        : InputError(std::move(reason), place), m_topic(topic)
    {
    }

    Topic topic() const { return m_topic; }

private:
    Topic m_topic;
};

/// `choices` with each of its columns split at commas, as in "rank,suit", unless `text` has that
/// very name near its top.
Choices withColumnsSplit(Choices choices, QStringView text);

/// Whether the source is a .faro file, by its name or its first fields.
bool isFaroFile(const Source& source);

/// Throws Question for a byte that does not decode, unless only the text's numbers matter, and
/// InputError for a file that holds no list.
QString textOf(const Source& source, const Choices& choices, bool needsOnlyNumbers = false);

/// The trimmed text inside any Markdown fence, and inside any `name = … ;` of a program.
QStringView unwrapped(QStringView text);

/// `part`, a view into `text`, with the tabs before it, which are the empty cells of its first row.
QStringView withIndent(QStringView text, QStringView part);

/// Where `part`, a view into `text`, begins.
TextPlace placeOf(QStringView text, QStringView part);

/// As faro::quote.
std::string quoted(QStringView text);

} // namespace faro::ui
