#pragma once

#include "widgets/document/Session.h"

namespace raptor {

/// Opens a table that compares every level and difficulty.
void showStatistics(Session& session, QWidget* parent);

} // namespace raptor
