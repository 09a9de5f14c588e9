#pragma once

#include "core/base/Screen.h"
#include "core/project/Difficulty.h"

#include <map>
#include <set>

namespace raptor {

enum class Engine : std::uint8_t { Port, Dos };

enum class OnFault : std::uint8_t {
    /// End the flight, as the game does.
    Stop,
    /// Record the fault, leave out what caused it and carry on.
    FlyOn,
};

/// The centre of the player's ship in the reference flight.
inline constexpr Pixel playerStart{160, 176};
inline constexpr int playerSize = 32;

/// What a player does, by frame. It is part of the options, so that every replay of a flight repeats it.
struct WhatIf {
    /// The centre of the ship on the screen, from each frame on.
    std::map<int, Pixel> playerFrom;
    /// Pairs of a frame and the number of the actor whose enemy is destroyed in it.
    std::set<std::pair<int, int>> destroyedActors;
    /// Pairs of a frame and the destructible cell that blows up in it.
    std::set<std::pair<int, CellPos>> destroyedCells;

    bool isEmpty() const { return playerFrom.empty() && destroyedActors.empty() && destroyedCells.empty(); }
    bool operator==(const WhatIf&) const = default;
};

struct FlightOptions {
    Difficulty difficulty = Difficulty::Elite;
    bool secrets = false;
    Engine engine = Engine::Port;
    OnFault onFault = OnFault::FlyOn;
    /// Flies as if the groups were sorted and those out of the scroll's reach were gone, to see behind a stall.
    bool mendsSpawnOrder = false;
    WhatIf whatIf;

    bool operator==(const FlightOptions&) const = default;
};

} // namespace raptor
