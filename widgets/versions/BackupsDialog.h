#pragma once

#include "widgets/document/Session.h"

namespace raptor {

/// Opens the list of backups, from which the whole game or any of its parts is restored as an undoable edit.
void showBackups(Session& session, QWidget* parent);

} // namespace raptor
