#pragma once

#include "core/modding/Installing.h"

#include <QStringList>

namespace raptor {

// The link from a game to a source folder is a part of that mod's entry in `project.mods()`. So it is saved with the
// game, and always tells which state of the folder the game has seen. Undo must not bring back an older entry: put the
// results of the functions below into the whole history, with adoptLink() or rebaseHistory().

/// Null if the game is not linked. Its `folder` is the path.
const InstalledMod* linkedMod(const Project& project);

/// Links the game, in place of any other link, and writes nothing but a missing mod.rap. A folder that holdsSources()
/// is merged in, as by installMod(). `info` is for one that does not, or has no id; an empty id gets a new one.
MergeResult linkToFolder(const Project& originals, const Project& current, const QString& folder, const ModInfo& info,
                         const ModWins& wins = {});
/// The mod stays installed.
void unlinkFolder(Project& project);

/// The folder, and the folders and files that hold its sources now. It never throws. Empty if there is no link.
QStringList linkedPathsToWatch(const Project& project);

/// Whether the folder differs from what was last written or read. One that is gone or cannot be read does.
bool hasLinkedFolderChanged(const Project& project);

/// Merges what has changed in the folder since. Throws if it is gone or cannot be read, as with conflict markers.
MergeResult mergeLinkedFolder(const Project& originals, const Project& current, const ModWins& wins = {});

/// For Save: writes the user's own work to the folder, and returns the project to save, whose entry knows that. Without
/// a link it returns `current`. It throws ChangedOutside, and writes nothing, if the folder has to be merged first.
Project writeLinkedFolder(const Project& originals, const Project& current);

/// Gives a snapshot of the undo history the link of `project`, or its absence.
void adoptLink(Project& snapshot, const Project& project);

} // namespace raptor
