#pragma once

#include "widgets/document/Session.h"

namespace raptor {

/// Opens the dialog that writes patches and a read-me for those who have only the game.
void exportForPlayers(Session& session, QWidget* parent);

} // namespace raptor
