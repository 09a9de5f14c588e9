#pragma once

#include "widgets/document/Session.h"

class QWidget;

namespace raptor {

bool isModFile(const QString& path);

/// Opens the dialog that shows what the mod changes. Throws for a mod that does not fit the game.
void importMod(Session& session, const QString& path, QWidget* owner);

void bindModCommands(Session& session, QWidget* owner);

} // namespace raptor
