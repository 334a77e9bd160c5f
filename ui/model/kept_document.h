#pragma once

#include "faro_file.h"

#include <QByteArray>

#include <string>

namespace faro::ui {

/// The open document, as it is kept between runs.
struct KeptDocument {
    Plan plan;
    Origin origin{};
    bool isModified = false;
};

/// A .faro file with some further fields. Throws as encodePlan does.
QByteArray encodeKeptDocument(const KeptDocument& document);

/// From UTF-8. Throws InputError.
KeptDocument decodeKeptDocument(const std::string& text);

} // namespace faro::ui
