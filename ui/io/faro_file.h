#pragma once

#include "plan.h"

#include <QJsonObject>

namespace faro::ui {

/// The file that a document belongs to, as Faro last read or wrote it.
struct Origin {
    QString path{}; ///< Empty for an untitled document.
    QByteArray fingerprint{};

    bool operator==(const Origin&) const = default;
};

/// These convert a deck to and from the "deck" field of a .faro file.
QJsonObject deckToJson(const Deck& deck);
Deck deckFromJson(const QJsonObject& deck);

/// Reads a plan from the JSON of a .faro file, and checks all of it. Throws an InputError that
/// names the field at fault.
Plan planFromJson(const QJsonObject& file);

/// Returns the contents of a .faro file, with any `extras` as additional fields. Throws InputError
/// if the file would be too large to open again.
QByteArray encodePlan(const Plan& plan, const QJsonObject& extras = {});

/// Parses the file's UTF-8 text. Throws InputError if the file is damaged, or was written by a
/// later release.
Plan decodePlan(const std::string& text);

/// Returns a short text that changes whenever the file's bytes change.
QByteArray fingerprintOf(const QByteArray& bytes);

/// Reads the file, and returns true if it is missing, cannot be read, or no longer matches its
/// fingerprint.
bool hasChangedOnDisk(const Origin& origin);

} // namespace faro::ui
