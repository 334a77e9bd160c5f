#include "faro_file.h"
#include "fuzz.h"

void faro::fuzz::read(const std::string& text)
{
    const ui::Plan plan = ui::decodePlan(text);
    requireRoundTrip([&] { return ui::decodePlan(ui::encodePlan(plan).toStdString()) == plan; });
}
