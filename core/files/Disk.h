#pragma once

#include "core/files/Files.h"

#include <functional>

namespace raptor {

enum class DiskStep : std::uint8_t { MakeFolder, Create, Write, Flush, Link, Rename, Remove };

struct WriteOptions {
    /// The new file gets this one's permissions and, where allowed, its owner.
    QString model;
    /// Whether to wait until the data is on the disk.
    bool flush = true;
};

/// "PATH: cannot write the file: No space left on device"
class DiskError : public Error {
public:
    DiskError(const QString& path, std::string_view failure, const std::string& reason)
        : Error(displayPath(path), std::string(failure).append(": ").append(reason)), reason_(reason) {}

    const char* reason() const { return reason_.what(); }

private:
    /// A text that can be copied without throwing.
    Error reason_;
};

inline constexpr std::string_view cannotWriteFile = "cannot write the file";
inline constexpr std::string_view cannotWriteFolder = "cannot write to the folder";

/// Runs `work`, whose temporary files mean nothing to the user, and reports a DiskError as a failure of `path`.
void onBehalfOf(const QString& path, std::string_view failure, const std::function<void()>& work);

/// Every change that the programs make to the disk. Each throws a DiskError. Renaming and removing wait a second for
/// a file that is in use.
class Disk {
public:
    /// Called before each step. A test throws an Error from it to make that step fail, or a std::system_error to
    /// answer a rename or a removal in the system's place.
    using Observer = std::function<void(DiskStep, const QString& path)>;

    Disk() = default;
    explicit Disk(Observer observer) : observer_(std::move(observer)) {}

    void makeFolder(const QString& path) const;
    /// Writes a new file.
    void write(const QString& path, ByteView data, const WriteOptions& options = {}) const;
    /// Writes under a temporary name, which has `tag` in it, then renames.
    void writeWhole(const QString& path, ByteView data, const WriteOptions& options = {},
                    const QString& tag = {}) const;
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

/// The folder and those above it, innermost first, as far as they are not there.
QStringList missingFolders(const QString& path);

/// For after a lock file could not be made, of which Qt does not tell the cause. It finds that by a trial.
DiskError whyUnwritable(const QString& folder);

/// Throws if the path is a folder, a device or a read-only file.
void requireReplaceable(const QString& path);

/// The name under which a file or folder is written until it is whole.
inline QString partialPath(const QString& path) {
    return path + ".raptor-new";
}

} // namespace raptor
