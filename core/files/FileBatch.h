#pragma once

#include "core/base/Bytes.h"

#include <QStringList>

namespace raptor {

/// Writes several files into one folder, all or none: without a commit() that succeeds, nothing is left of them, nor
/// of a folder that was created for them. For output that can be made again, so it does not wait for the disk.
class FileBatch {
public:
    explicit FileBatch(QString folder);
    ~FileBatch();
    FileBatch(const FileBatch&) = delete;
    FileBatch& operator=(const FileBatch&) = delete;

    /// Writes under a temporary name, and returns the path that the file will have. Errors name it.
    QString add(const QString& name, ByteView data);
    /// Puts the files in place, over any of the same name.
    void commit();

private:
    QString folder_;
    /// Innermost first.
    QStringList newFolders_;
    QStringList paths_;
    /// How many of `paths_` are in place.
    qsizetype placed_ = 0;
    /// Those of `paths_` whose earlier file is set aside.
    QStringList displaced_;
};

} // namespace raptor
