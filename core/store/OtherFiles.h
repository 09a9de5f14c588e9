#pragma once

#include "core/files/Disk.h"

#include <QStringList>

#include <filesystem>

namespace raptor {

/// Copies what a game folder holds besides its archives, names and backups: the program, its settings, pilots. Unless
/// told to keep them, it removes the files and folders that it made when it goes out of scope.
class OtherFiles {
public:
    explicit OtherFiles(const Disk& disk) : disk_(disk) {}
    OtherFiles(const OtherFiles&) = delete;
    OtherFiles& operator=(const OtherFiles&) = delete;
    ~OtherFiles();

    void makeFolder(const QString& path);
    /// Leaves alone what the target already has, and leaves out other games. Returns notes on what it could not copy.
    std::vector<std::string> copy(const QString& source, const QString& target);
    void keep() { made_.clear(); }

private:
    void copyUnspellable(const QString& source, const QString& target, std::vector<std::string>& notes);

    const Disk& disk_;
    /// The oldest first.
    std::vector<std::filesystem::path> made_;
};

/// The DOS game's FILE_ID.DIZ, in any letter case. Nothing if the folder has none that can be read.
std::optional<Bytes> readDescriptionFile(const QString& folder);

} // namespace raptor
