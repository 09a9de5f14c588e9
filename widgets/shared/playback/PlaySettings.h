#pragma once

#include "core/project/Difficulty.h"
#include "core/project/Project.h"
#include "widgets/shared/playback/Controls.h"

namespace raptor {

enum class LoadoutChoice : std::uint8_t { ByWave, NewPilot, AttractMode, Custom };

/// How the user likes to play, for all games.
struct PlaySettings {
    LoadoutChoice choice = LoadoutChoice::ByWave;
    Loadout custom;
    bool isInvulnerable = false;
    bool isFourByThree = false;
    bool hasWholePixels = false;
    bool isFullScreen = false;
    KeyBindings bindings = KeyBindings::standard();

    static PlaySettings read(const QSettings& settings);
    void write(QSettings& settings) const;

    Loadout loadoutFor(const Project& project, std::string_view map, Difficulty difficulty) const;
};

} // namespace raptor
