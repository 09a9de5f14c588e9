#pragma once

#include "core/base/Screen.h"
#include "core/sound/EffectRequest.h"

#include <span>

namespace raptor {

/// An occasion for a sound.
enum class SoundCue : std::uint8_t {
    Gun,
    Missile,
    Turret,
    NoTarget,
    Pulse,
    Beam,
    Cycle,
    EnemyShot,
    EnemyMissile,
    EnemyLaser,
    EnemyPlasma,
    Monkey,
    Silenced,
    Blast,
    BigBlast,
    GroundBlast,
    ShieldHit,
    HullHit,
    Crash,
    Pickup,
    Warning,
    FlyOff,
};

struct CueRules {
    /// As in traces: "hull-hit".
    std::string_view name;
    /// Central, at full volume and with its pitch unvaried.
    EffectRequest request;
    bool pitchVaries = false;
};

/// By SoundCue.
std::span<const CueRules> cueRules();

inline const CueRules& rulesOf(SoundCue cue) {
    return cueRules()[static_cast<std::size_t>(cue)];
}

/// SoundCue::Monkey takes any of these.
std::span<const std::string_view> monkeySamples();

/// To be started again whenever it has ended, for as long as Flight::isBossHumOn().
inline constexpr EffectRequest bossHum{.sample = "BOSS_FX", .pitch = 127, .priority = 1};
/// Takes the place of the level's song once Flight::isDying().
inline constexpr std::string_view deathSong = "RAP5_MUS";

/// Pans and fades a sound that is made this far from the ship.
EffectRequest heardFrom(EffectRequest request, Pixel offset);

struct SoundEvent {
    SoundCue cue = SoundCue::Gun;
    /// Ready for the mixer.
    EffectRequest request;

    std::string_view name() const { return rulesOf(cue).name; }
};

} // namespace raptor
