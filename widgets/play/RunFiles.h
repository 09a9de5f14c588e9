#pragma once

#include "widgets/document/Session.h"

namespace raptor {

/// Saving the current level's last run as an input script or as one of the game's recordings, and opening a script.
void bindRunFileCommands(Session& session, QWidget* owner);

} // namespace raptor
