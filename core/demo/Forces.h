#pragma once

#include "core/demo/MissionPlan.h"
#include "core/format/Level.h"

namespace raptor::demo {

/// Gives the level its actors: the scenes' ground units, the waves of aircraft, the couriers, the guard and the boss.
void deployForces(Level& level, const MissionPlan& mission);

} // namespace raptor::demo
