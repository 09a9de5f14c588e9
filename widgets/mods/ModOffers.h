#pragma once

#include "widgets/document/Session.h"

namespace raptor {

// Each opens the dialog that shows what will change, and throws if the mod does not fit the game.

/// `path` is a mod file or a source folder.
void importMod(Session& session, const QString& path, QWidget* owner);
void offerRemoval(Session& session, const InstalledMod& mod, QWidget* owner);
/// Asks for the folder. One without sources is linked at once.
void linkSourceFolder(Session& session, QWidget* owner);

} // namespace raptor
