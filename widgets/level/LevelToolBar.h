#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/document/Selection.h"

#include <QToolBar>

namespace raptor {

/// The tools with their options, the overlays and the difficulty. It also handles their commands.
QToolBar* makeLevelToolBar(Selection& selection, Actions& actions, QWidget* owner);

} // namespace raptor
