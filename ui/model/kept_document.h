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

/// Returns the contents of a .faro file with some additional fields. Throws as encodePlan does.
QByteArray encodeKeptDocument(const KeptDocument& document);

/// Parses the file's UTF-8 text. Throws InputError if it is invalid.
KeptDocument decodeKeptDocument(const std::string& text);

} // namespace faro::ui
