#pragma once

#include "core/sim/Enemy.h"

#include <functional>

namespace raptor::check {

/// The points of the screen at which the machine guns can strike. They alone are never lost.
PixelBox gunReach(const Mission& mission);
/// Whether they can hit the enemy where it is now.
bool isInReach(const Enemy& enemy, PixelBox reach);

/// Whether `isWanted` accepts an actor's enemy at any place of its path, if nobody destroys it. A dive can be led
/// anywhere, so it counts as accepted.
bool passes(const Mission& mission, int actor, int spawnFrame, const std::function<bool(const Enemy&)>& isWanted);

} // namespace raptor::check
