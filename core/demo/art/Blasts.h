#pragma once

#include "core/demo/art/Easel.h"

/// Fire, smoke and light, one frame at a time, on square pictures.
namespace raptor::demo {

/// How far an animation has run.
struct Moment {
    int frame;
    int frames;

    /// Between 0 and 256, reaching neither.
    int age() const { return (2 * frame + 1) * 128 / frames; }
};

/// Balls of fire that swell, cool to smoke and tear apart. Each seed gives another shape.
Canvas blast(int size, Moment moment, int seed, Ramp fire = flame, Ramp smoke = ash);
/// A flash that throws streaks outward.
Canvas sparks(int size, Moment moment, Ramp ramp);
/// A small fire that burns down under its smoke.
Canvas blaze(Moment moment);
Canvas lightning(Moment moment);
/// A ring that fades to both sides, or with an `inner` radius of 0 a disc that is brightest in the middle.
Canvas halo(int size, int inner, int outer, Ramp ramp);

} // namespace raptor::demo
