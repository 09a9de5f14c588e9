#include "core/demo/sound/Effects.h"

#include "core/demo/Noise.h"

#include <algorithm>

namespace raptor::demo {
namespace {

enum class Envelope : std::uint8_t { Struck, Swelling };

/// A gliding tone mixed with noise of the same pitch.
struct Recipe {
    int milliseconds;
    int firstHertz;
    int lastHertz;
    int noisePercent;
    /// The glide goes in this many steps, or smoothly if 0.
    int steps = 0;
    /// The loudness throbs this many times.
    int beats = 0;
    /// How hard the tone is driven, from 1 (pure) toward a square wave.
    int drive = 1;
    Envelope envelope = Envelope::Struck;
};

SoundEffect synthesise(const Recipe& recipe) {
    constexpr int attackSamples = 16;
    const int length = recipe.milliseconds * effectRate / 1000;
    SoundEffect effect;
    int phase = 0; // 65536 to a turn
    int rumble = 0;
    for (int sample = 0; sample < length; ++sample) {
        const int progress =
            recipe.steps > 0 ? sample * recipe.steps / length * 256 / (recipe.steps - 1) : sample * 256 / length;
        phase += (recipe.firstHertz + (recipe.lastHertz - recipe.firstHertz) * progress / 256) * 65536 / effectRate;
        rumble += (dice(513, phase >> 13) - 256 - rumble) / 2;
        const int tone = std::clamp(sine(phase >> 8) * recipe.drive, -256, 256);
        const int wave = (tone * (100 - recipe.noisePercent) + rumble * recipe.noisePercent) / 100;
        int loudness = sample < attackSamples ? sample * 127 / attackSamples : (length - sample) * 127 / length;
        if (recipe.envelope == Envelope::Swelling) {
            loudness = sine(sample * 128 / length) * 80 / 256;
        }
        loudness = loudness * (512 + cosine(sample * recipe.beats * 256 / length)) / 768;
        effect.samples.push_back(static_cast<std::uint8_t>(SoundEffect::silence + wave * loudness / 256));
    }
    return effect;
}

} // namespace

std::vector<NamedEffect> makeEffects() {
    using enum Envelope;
    return {
        {104, "EXPLO_FX", synthesise({700, 220, 30, 85})},
        {109, "EXPLO2_FX", synthesise({1800, 160, 15, 75, 0, 7, 3})},
        {114, "BONUS_FX", synthesise({360, 520, 1300, 0, 4})},
        {119, "CRASH_FX", synthesise({420, 420, 60, 70, 0, 5, 6})},
        {129, "FLYBY_FX", synthesise({1700, 120, 800, 88, 0, 0, 1, Swelling})},
        {134, "EGRAB_FX", synthesise({400, 1400, 140, 15, 0, 9, 3})},
        {139, "GEXPLO_FX", synthesise({900, 110, 20, 70})},
        {144, "GUN_FX", synthesise({110, 600, 120, 65})},
        {154, "LASER_FX", synthesise({300, 2400, 300, 8})},
        {159, "MISSLE_FX", synthesise({550, 200, 900, 92})},
        {164, "SWEP_FX", synthesise({120, 660, 990, 10, 2})},
        {169, "TURRET_FX", synthesise({180, 3000, 700, 20, 0, 3, 2})},
        // Asked for in every frame while the light is on, so it is over within one.
        {174, "WARN_FX", synthesise({42, 880, 880, 0, 0, 0, 2, Swelling})},
        {179, "BOSS_FX", synthesise({1200, 62, 55, 25, 0, 8, 3, Swelling})},
        {184, "HIT_FX", synthesise({220, 1500, 900, 30, 0, 4})},
        {189, "ESHOT_FX", synthesise({140, 900, 350, 20})},
        {194, "MON1_FX", synthesise({300, 500, 1100, 5, 0, 3, 2})},
        {199, "MON2_FX", synthesise({260, 1200, 600, 5, 0, 2, 2})},
        {204, "MON3_FX", synthesise({400, 400, 900, 10, 0, 5, 2})},
        {209, "MON4_FX", synthesise({200, 800, 1500, 5, 0, 1, 2})},
        {214, "MON5_FX", synthesise({450, 1000, 450, 10, 0, 6, 2})},
        {219, "MON6_FX", synthesise({320, 650, 750, 5, 0, 4, 2})},
    };
}

} // namespace raptor::demo
