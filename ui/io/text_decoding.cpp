#include "text_decoding.h"

#include <faro/message.h>

#include <QStringDecoder>

namespace faro::ui {
namespace {

using Encoding = QStringConverter::Encoding;

/// Without a mark, UTF-16 shows by its zero bytes: every space, digit and line end has one.
std::optional<Encoding> encodingOf(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked;
    qsizetype oddOverEven = 0;
    for (qsizetype i = bytes.indexOf('\0'); i >= 0 && i < 4096; i = bytes.indexOf('\0', i + 1))
        oddOverEven += i % 2 == 1 ? 1 : -1;
    const bool strayZeros =
        8 * std::abs(oddOverEven) < std::min<qsizetype>(bytes.size(), 4096) && bytes.isValidUtf8();
    if (oddOverEven == 0 || strayZeros || bytes.size() % 2 != 0)
        return {};
    return oddOverEven > 0 ? Encoding::Utf16LE : Encoding::Utf16BE;
}

/// Latin-1, but for 32 characters. Qt 6.4 has no decoder for it without ICU.
QString fromWindows1252(const QByteArray& bytes)
{
    constexpr QStringView differing = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes.constData(), bytes.size());
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0)
            character = differing[character.unicode() - 0x80];
    }
    return text;
}

std::string toUtf8(const QByteArray& bytes)
{
    const auto encoding = encodingOf(bytes);
    if (!encoding)
        return bytes.isValidUtf8() ? bytes.toStdString() : fromWindows1252(bytes).toStdString();
    // Unless it is stateless, the decoder drops a bad last byte with no error.
    QStringDecoder decoder(*encoding, QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError()
        || (encoding != Encoding::Utf8 && (bytes.size() % 2 != 0 || !text.isValidUtf16())))
        throw InputError(message("The text is damaged: it is not whole Unicode."));
    return text.toStdString();
}

} // namespace

std::string decodeText(const QByteArray& bytes)
{
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw InputError(
            message("This is a workbook or document. Save it as CSV or plain text first."));
    std::string text = toUtf8(bytes);
    if (text.ends_with('\x1A')) // The end-of-file mark of DOS.
        text.pop_back();
    const auto isBinary = [](unsigned char c) { return c < ' ' && (c < '\t' || c > '\r'); };
    if (std::ranges::any_of(text, isBinary))
        throw InputError(message("This is not a text file."));
    return text;
}

bool isTakenForWindows1252(const QByteArray& bytes)
{
    return !bytes.isValidUtf8() && !encodingOf(bytes);
}

std::string decodeOwnFile(const QByteArray& bytes)
{
    if (!isTakenForWindows1252(bytes))
        return decodeText(bytes);
    const QString text = QString::fromUtf8(bytes);
    const auto lineEnds = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n');
    throw InputError(message("The file is damaged: it holds a byte that is not UTF-8."),
                     TextPlace{static_cast<std::size_t>(lineEnds) + 1});
}

} // namespace faro::ui
