#include "faro_file.h"
#include "fuzz.h"
#include "text_decoding.h"

void faro::fuzz::read(const QByteArray& bytes)
{
    const std::string text = ui::decodeOwnFile(bytes);
    const ui::Contents contents = ui::decodeContents(text);
    // A shortened list's whole is never saved, so the file is compared with itself.
    const QByteArray saved = ui::encodeContents(contents);
    requireRoundTrip(
        [&] { return ui::encodeContents(ui::decodeContents(saved.toStdString())) == saved; });
}
