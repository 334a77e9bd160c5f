#include "faro_file.h"
#include "fuzz.h"
#include "text_decoding.h"

void faro::fuzz::read(const QByteArray& bytes)
{
    const std::string text = ui::decodeOwnFile(bytes);
    const ui::Plan plan = ui::decodePlan(text);
    requireRoundTrip([&] { return ui::decodePlan(ui::encodePlan(plan).toStdString()) == plan; });
}
