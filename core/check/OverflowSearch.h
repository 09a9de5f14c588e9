#pragma once

#include "core/check/Validators.h"

namespace raptor::check {

struct Overflow {
    Fault fault;
    /// From frame 0, by the steering keys alone.
    InputScript script;
};

/// Looks for a way to fly that has too many enemies alive, in a level whose reference flight does not. Shooting and
/// ramming only shorten lives, so it is the aim of dives that matters. What it finds has been flown in full; the
/// search is bounded, so finding nothing is no proof.
std::optional<Overflow> findOverflow(const FlownLevel& level);

} // namespace raptor::check
