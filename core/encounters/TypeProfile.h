#pragma once

#include "core/check/Habitats.h"
#include "core/sim/Gear.h"
#include "core/sim/Mission.h"

namespace raptor {

/// What an enemy type does, from its fields and a test flight past a ship that holds still.
struct TypeProfile {
    TypeRef type;
    Realm realm = Realm::Air;
    bool isBoss = false;
    /// Set for a pickup carrier.
    std::optional<Gear> drop;
    /// Each kind once: "aimed shots", "missiles". Empty if it is unarmed.
    std::vector<std::string> shots;
    /// Its centre on the screen, from the middle column. See TypePath::onScreen.
    std::vector<Pixel> path;
    /// "Swoops left, fires aimed shots, drops a phase shield". Types with one picture get what tells them apart.
    std::string description;
    /// The description and every other word that a search should find it by, in lower case.
    std::string searchWords;
};

/// By type number; empty for a bank without types. It takes a few milliseconds, so make them anew after an edit.
std::vector<TypeProfile> profileTypes(const Project& project, int number);

/// The way that an enemy's centre takes, until it leaves or has been round its patrol.
struct TypePath {
    /// It starts above the screen, and may end outside it.
    std::vector<Pixel> onScreen;
    /// The same moments over the scrolling ground, in map pixels from the middle of its cell.
    std::vector<Pixel> overGround;
    /// The most frames that it can stay, wherever the ship goes. `lastFlightFrame` for one that never leaves.
    int frames = 0;
    /// Whether it fired on its way.
    bool fires = false;
};

/// For an actor in that column which heads its group. Empty if the type or its picture is missing.
TypePath pathOfType(const Project& project, TypeRef type, int column);
/// For an actor of a loaded level, whose group is headed on `headRow`.
TypePath pathOfActor(const Mission& mission, int actor, int headRow);

} // namespace raptor
