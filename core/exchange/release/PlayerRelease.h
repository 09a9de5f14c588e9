#pragma once

#include "core/project/Project.h"

#include <QString>

namespace raptor {

/// What the read-me says about the mod. Any may be empty.
struct ReleaseInfo {
    std::string title;
    std::string author;
    std::string description;
    std::string version;
};

struct ReleaseFile {
    /// "FILE0001.GLB.bps", however the games spell the archive.
    std::string name;
    Bytes data;
};

/// A mod for those who have only the game and a BPS patcher.
struct PlayerRelease {
    /// A patch for each archive that differs, and then the read-me.
    std::vector<ReleaseFile> files;
    /// What the modder should hear before passing it on, a line each.
    std::vector<std::string> notes;
};

/// `base` is the game as players have it: loadOriginals(), with no Delta Sector added. Throws if no archive differs, or
/// if only one of the games has an archive. Safe on any thread.
PlayerRelease makePlayerRelease(const Project& base, const Project& edited, const ReleaseInfo& info);

/// Writes all of the files or none. Returns the release's notes, and one for each patch in the folder that is not its.
std::vector<std::string> writePlayerRelease(const PlayerRelease& release, const QString& folder);

} // namespace raptor
