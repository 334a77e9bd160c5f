#include "text_decoding.h"

#include <faro/message.h>

#include <QStringDecoder>

#include <algorithm>

namespace faro::ui {
namespace {

/// Unless it is stateless, a decoder drops a bad last byte with no error.
constexpr auto wholeText = QStringConverter::Flag::Stateless;

QStringDecoder decoderNamed(const QString& encoding)
{
    if (encoding.compare("system", Qt::CaseInsensitive) == 0)
        return QStringDecoder(QStringConverter::System, wholeText);
    return QStringDecoder(encoding.isEmpty() ? "UTF-8" : encoding.toUtf8().constData(), wholeText);
}

} // namespace

bool isKnownEncoding(const QString& encoding)
{
    return decoderNamed(encoding).isValid();
}

DecodedText decodeText(const QByteArray& bytes, const QString& encoding)
{
    if (!isKnownEncoding(encoding))
        throw InputError(message("%1 is not an encoding that this system knows. Try “system”, "
                                 "“latin1” or “UTF-16LE”.",
                                 quote(encoding.toStdString())));
    const auto marked = QStringConverter::encodingForData(bytes);
    QStringDecoder decoder = marked ? QStringDecoder(*marked, wholeText) : decoderNamed(encoding);
    DecodedText decoded{decoder(bytes), marked || encoding.isEmpty() ? decoder.name() : encoding};

    // Qt lets half a character of UTF-16 pass. For a bad byte it puts U+FFFD, and ICU may put
    // U+001A.
    const bool isCutShort =
        QByteArrayView(decoder.name()).startsWith("UTF-16") && bytes.size() % 2 != 0;
    const QString& text = decoded.text;
    if (decoder.hasError() || isCutShort || !text.isValidUtf16() || text.contains(QChar::Null)) {
        const auto* bad = std::ranges::find_if(text, [](QChar character) {
            return character == QChar::ReplacementCharacter || character.isNull()
                   || character == u'\x1A';
        });
        decoded.badLine = lineAfter({text.begin(), bad});
    }
    return decoded;
}

std::string decodeOwnFile(const QByteArray& bytes)
{
    const DecodedText decoded = decodeText(bytes);
    if (decoded.badLine)
        throw InputError(message("The file is damaged: it holds a byte that is not UTF-8."),
                         TextPlace{*decoded.badLine});
    return decoded.text.toStdString();
}

std::size_t lineAfter(QStringView before)
{
    // A file's lines end in LF, in CR LF or in CR.
    return 1 + static_cast<std::size_t>(std::max(before.count(u'\n'), before.count(u'\r')));
}

} // namespace faro::ui
