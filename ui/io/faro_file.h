#pragma once

#include "page.h"

#include <QByteArray>
#include <QJsonObject>
#include <QString>

#include <string>

namespace faro::ui {

/// The file that a document belongs to, as Faro last read or wrote it.
struct Origin {
    QString path{}; ///< Empty for an untitled document.
    QByteArray fingerprint{};

    bool operator==(const Origin&) const = default;
};

/// Returns the bytes of a .faro file. Throws InputError if it would be too large to open again.
QByteArray encodeContents(const Contents& contents);

/// Parses the UTF-8 text of a .faro file of any version. A file from before version 3 has only a
/// plan, and takes `oldView` for the rest of its scene. Throws InputError if the file is damaged,
/// or was written by a later release.
Contents decodeContents(const std::string& text, const ViewOptions& oldView = {});

/// These do the same with a file's fields, so that a caller can add fields of its own. To write,
/// that caller must give "decks" and "pages".
QByteArray encodeFaroFields(QJsonObject fields);
QJsonObject parseFaroFields(const std::string& text);
Contents contentsFromJson(const QJsonObject& file, const ViewOptions& oldView = {});

/// Returns a short text that changes whenever the file's bytes change.
QByteArray fingerprintOf(const QByteArray& bytes);

/// Reads the file, and returns true if it is missing, cannot be read, or no longer matches its
/// fingerprint.
bool hasChangedOnDisk(const Origin& origin);

} // namespace faro::ui
