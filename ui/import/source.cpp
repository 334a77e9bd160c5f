#include "source.h"

#include "text_decoding.h"
#include "tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace faro::ui {

bool isFaroFile(const Source& source)
{
    const auto* bytes = std::get_if<QByteArray>(&source.contents);
    const bool hasItsFields = bytes != nullptr && bytes->left(64).contains('{')
                              && bytes->contains("\"format\":") && bytes->contains("\"faro");
    return hasItsFields || source.fileName.endsWith(".faro", Qt::CaseInsensitive);
}

QString textOf(const Source& source, const Choices& choices, bool needsOnlyNumbers)
{
    if (source.fileName.endsWith(".svs", Qt::CaseInsensitive))
        throw InputError(message("A StackView session is a record of moves, and no list of cards. "
                                 "Open its deck, which ends in .svf."));
    const auto* bytes = std::get_if<QByteArray>(&source.contents);
    if (!bytes)
        return std::get<QString>(source.contents);
    if (bytes->startsWith("PK\3\4") || bytes->startsWith("\xD0\xCF\x11\xE0"))
        throw InputError(
            message("This is a workbook or document. Save it as CSV or plain text first."));

    const DecodedText decoded = decodeText(*bytes, choices.encoding);
    if (decoded.badLine && (!needsOnlyNumbers || decoded.text.contains(QChar::Null)))
        throw Question(Question::Topic::encoding,
                       decoded.text.contains(QChar::Null)
                           ? message("The text has a zero byte, so it is not plain %1.",
                                     decoded.encoding.toStdString())
                           : message("The text is not %1.", decoded.encoding.toStdString()),
                       TextPlace{*decoded.badLine});
    return decoded.text;
}

QStringView unwrapped(QStringView text)
{
    text = trimmed(text);
    if (text.startsWith(u"```") && text.sliced(3).endsWith(u"```")) {
        takeLine(text);
        text = trimmed(text.chopped(std::min<qsizetype>(text.size(), 3)));
    }
    static const QRegularExpression assignment(R"(\A([A-Za-z][^\r\n"=]*=\s*)?[[({])");
    const QRegularExpressionMatch start = assignment.match(text.left(200).toString());
    if (!start.hasMatch() || !QStringView(u")]};").contains(text.back()))
        return text;
    text = text.sliced(start.capturedLength(1));
    return text.endsWith(u';') ? trimmed(text.chopped(1)) : text;
}

QStringView chosenLines(QStringView text, QStringView part, const Choices& choices, bool fromTop)
{
    if (!choices.lines)
        return part;
    QStringView rest = part;
    const QChar* start = part.begin();
    for (std::size_t line = placeOf(text, part).line; line <= choices.lines->last && !rest.empty();
         ++line) {
        takeLine(rest);
        start = line < choices.lines->first ? rest.begin() : start;
    }
    if (trimmed({start, rest.begin()}).empty())
        throw InputError(message("The chosen lines hold nothing."));
    return trimmed({fromTop ? part.begin() : start, rest.begin()});
}

TextPlace placeOf(QStringView text, QStringView part)
{
    const QStringView before(text.begin(), part.begin());
    const qsizetype lineStart = std::max(before.lastIndexOf(u'\n'), before.lastIndexOf(u'\r')) + 1;
    const auto characters = std::ranges::count_if(
        before.sliced(lineStart), [](QChar unit) { return !unit.isLowSurrogate(); });
    return {lineAfter(before), static_cast<std::size_t>(characters) + 1};
}

std::string quoted(QStringView text)
{
    return quote(text.left(100).toString().toStdString());
}

} // namespace faro::ui
