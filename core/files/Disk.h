#pragma once

#include "core/files/Files.h"

#include <functional>

namespace raptor {

enum class DiskStep : std::uint8_t { MakeFolder, Create, Write, Flush, Link, Rename, Remove };

/// Every change that saving makes to the disk. Each throws an Error that names the file.
class Disk {
public:
    /// Called before each step. A test throws an Error from it to make that step fail.
    using Observer = std::function<void(DiskStep, const QString& path)>;

    Disk() = default;
    explicit Disk(Observer observer) : observer_(std::move(observer)) {}

    void makeFolder(const QString& path) const;
    /// Writes a new file and flushes it. It gets the permissions and, where allowed, the owner of `model`, if any.
    void write(const QString& path, ByteView data, const QString& model = {}) const;
    /// Writes under a temporary name, then renames.
    void writeWhole(const QString& path, ByteView data) const;
    /// Gives a file a second name. False where the file system cannot.
    bool link(const QString& existing, const QString& path) const;
    /// Replaces `to` in one step.
    void rename(const QString& from, const QString& to) const;
    /// Removes a file or a whole folder, if it is there.
    void remove(const QString& path) const;
    /// Makes the names in a folder survive a power cut, where the system can.
    void flushFolder(const QString& path) const;

private:
    void announce(DiskStep step, const QString& path) const;

    Observer observer_;
};

/// Whether the name is taken, if only by a broken link.
bool isPresent(const QString& path);

/// The name under which a file or folder is written until it is whole.
inline QString partialPath(const QString& path) {
    return path + ".raptor-new";
}

} // namespace raptor
