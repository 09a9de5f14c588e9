#pragma once

#include "core/files/Files.h"

#include <QJsonObject>

namespace raptor {

/// One of our own JSON files. Each starts with its format's name and version.
struct StoredJson {
    const char* format;
    int version;

    Bytes encode(QJsonObject content) const;
    /// Throws for a damaged file, another format or a later version.
    QJsonObject read(const QString& path) const;
};

/// The error for a file of ours that is from a later release.
Error laterVersion(std::int64_t found, int known);

} // namespace raptor
