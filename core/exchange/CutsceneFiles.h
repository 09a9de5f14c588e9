#pragma once

#include "core/project/Project.h"

#include <QImage>
#include <QStringList>

namespace raptor {

/// The whole screen as it is after this frame, as an indexed image.
QImage cutsceneImage(const Project& project, ItemId frame);

/// Makes one frame show a 320x200 image. Every other frame looks as it did, so the next one's bytes may change.
void importCutsceneFrame(Project& project, ItemId frame, ByteView file, bool dither = false);

/// Writes every frame of the cutscene into `folder`, as `CHASE_AGX+00.png` and so on, and returns the paths. Nothing is
/// written for a damaged cutscene.
QStringList exportCutscene(const Project& project, ItemId anyFrame, const QString& folder);

/// Replaces all frames, from as many files. They are put in order by name, with "2" before "10". Frames that look as
/// they did keep their bytes. Errors name the file, and leave `project` as it was.
void importCutscene(Project& project, ItemId anyFrame, QStringList paths, bool dither = false);

} // namespace raptor
