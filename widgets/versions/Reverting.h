#pragma once

#include "widgets/document/Session.h"
#include "widgets/shared/ReviewView.h"

namespace raptor {

/// Takes back the selected changes as one undo step. It asks first if more than they has to go, or may.
void revertSelected(Session& session, const ReviewView& view, const QString& label);

} // namespace raptor
