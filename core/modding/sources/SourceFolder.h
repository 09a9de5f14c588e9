#pragma once

#include "core/mod/Mod.h"

#include <QStringList>

namespace raptor {

// A mod as a folder of sources, which docs/reference/mod-sources.md describes. loadModFor() in Installing.h reads one.
// Errors name the file and the line.

/// Whether the path is a folder, or the mod.rap in one.
bool isSourcePath(const QString& path);
/// Whether the folder has a mod.rap.
bool holdsSources(const QString& folder);

/// What the folder says about itself, and what it changes, a line each. They need no game.
ModInfo readSourceInfo(const QString& path);
std::vector<std::string> summariseSources(const QString& path);

/// Writes `mod`, which was made for `base`, all or nothing. Files that say the same already are not touched, nor are
/// any that do not belong to the mod. Throws, and writes nothing, if the folder has sources that cannot be read.
void writeSourceFolder(const QString& folder, const Project& base, const Mod& mod);

} // namespace raptor
