#pragma once

#include "core/files/Files.h"

#include <QStringList>

namespace raptor {

/// What a save is about to do. It is on the disk from before the first change until after the last.
struct Journal {
    struct File {
        QString name;
        /// SHA-256 hashes, empty where there is no file.
        std::string before;
        std::string after;
    };

    std::vector<File> files;
    /// The places of the backups that the save adds.
    QStringList backups;

    Bytes encode() const;
    /// Throws unless every name in it is one that a save could have written.
    static Journal read(const QString& path);
};

} // namespace raptor
