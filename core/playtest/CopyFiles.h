#pragma once

#include "core/playtest/LaunchProfile.h"
#include "core/store/Game.h"

#include <QFileInfo>

namespace raptor {

/// In any letter case.
QFileInfoList filesNamed(const QString& folder, const QString& pattern);

/// Never writes over a file.
void writeNewFile(const QString& path, ByteView data);

/// Copies all of the game's folder but its archives, its pilots, and files that a test writes for itself.
void copyOtherFiles(const Game& game, const QString& folder);

void writeArchivesOfCopy(const Game& game, const Project& project, Launcher launcher, const QString& folder);

} // namespace raptor
