#pragma once

#include "widgets/document/RatingMonitor.h"
#include "widgets/document/Selection.h"

namespace raptor {

/// Opens a table that compares every level and difficulty.
void showStatistics(const Document& document, Selection& selection, RatingMonitor& ratings, QWidget* parent);

} // namespace raptor
