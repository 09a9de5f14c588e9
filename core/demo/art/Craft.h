#pragma once

#include "core/demo/art/Easel.h"
#include "core/sim/Gear.h"

/// The pictures of everything that moves, one frame at a time. Enemy aircraft face down, and vehicles face right.
namespace raptor::demo::craft {

Canvas dart(int frame);
Canvas falcon(int frame);
Canvas hornet(int frame);
Canvas manta(int frame);
Canvas urchin(int frame);
Canvas sower(int frame);
Canvas lancer(int frame);
Canvas warden(int frame);
Canvas leviathan(int frame, Ramp livery);
/// A drone that shows the pickup that it carries.
Canvas courier(Gear pickup, int frame);

Canvas turret(int frame);
Canvas silo(int frame);
Canvas radar(int frame);
Canvas tank(int frame);
Canvas tanker(int frame);
Canvas gunboat(int frame);

/// `roll` is -3..3: 0 in level flight, and positive in a turn to the left.
Canvas player(int roll);

} // namespace raptor::demo::craft
