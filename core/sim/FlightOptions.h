#pragma once

#include "core/project/Difficulty.h"
#include "core/sim/PlayerShip.h"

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

/// What a player does, by frame. It is part of the options, so that every replay of a flight repeats it.
struct WhatIf {
    /// The centre of the ship on the screen, from each frame on.
    std::map<int, Pixel> playerFrom;
    /// Pairs of a frame and the number of the actor whose enemy is destroyed in it.
    std::set<std::pair<int, int>> destroyedActors;
    /// Pairs of a frame and the destructible cell that blows up in it.
    std::set<std::pair<int, CellPos>> destroyedCells;

    /// What the reference flight is given in a frame.
    Input inputAt(int frame) const;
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

/// What a played flight shows and sounds like. The game itself goes the same way with each.
enum class Looks : std::uint8_t {
    /// No effects and no sounds, which is the fastest.
    Off,
    /// With 0 for every random number of theirs, as traces and checksums have it.
    Fixed,
    /// For people. The numbers come from a generator of their own, so a replay still looks the same.
    Varied,
};

struct TakeOverOptions {
    Looks looks = Looks::Varied;
    /// Takes the place of FlightOptions::onFault.
    OnFault onFault = OnFault::Stop;
    /// Whether an empty built-in picture is a fault, as in the game. Otherwise nothing is drawn for it.
    bool needsPictures = false;

    bool operator==(const TakeOverOptions&) const = default;
};

} // namespace raptor
