#pragma once

#include "widgets/document/Session.h"

#include <QToolBar>

namespace raptor {

/// The tools with their options, the overlays and the difficulty. It also handles their commands.
QToolBar* makeLevelToolBar(Session& session, QWidget* owner);

} // namespace raptor
