#pragma once

#include "core/merge/Referee.h"

namespace raptor {

/// `host` with the items that `guest` changed in `base`. All three must number their types and tiles alike.
Project mergeItems(const Project& base, const Project& host, const Project& guest, Referee& referee);

} // namespace raptor
