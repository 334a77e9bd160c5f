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

/// The "deck" of a .faro file.
QJsonObject deckToJson(const Deck& deck);
Deck deckFromJson(const QJsonObject& deck);

/// From the JSON of a .faro file. Checks the whole of it. Throws InputError, naming the field at
/// fault.
Plan planFromJson(const QJsonObject& file);

/// A .faro file, with any `extras` as further fields. Throws InputError if it would be too large to
/// open again.
QByteArray encodePlan(const Plan& plan, const QJsonObject& extras = {});

/// From UTF-8. Throws InputError for a damaged file, or a later release's.
Plan decodePlan(const std::string& text);

/// A short text that changes when the file's bytes do.
QByteArray fingerprintOf(const QByteArray& bytes);

/// Whether the file has gone, cannot be read, or holds other bytes than it did. It reads the file.
bool hasChangedOnDisk(const Origin& origin);

} // namespace faro::ui
