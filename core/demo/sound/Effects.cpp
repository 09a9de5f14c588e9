#include "core/demo/sound/Effects.h"

#include "core/demo/Noise.h"

namespace raptor::demo {
namespace {

/// A gliding tone mixed with noise of the same pitch, dying away.
struct Recipe {
    int milliseconds;
    int firstHertz;
    int lastHertz;
    int noisePercent;
    /// The glide goes in this many steps, or smoothly if 0.
    int steps = 0;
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
        const int wave = (sine(phase >> 8) * (100 - recipe.noisePercent) + rumble * recipe.noisePercent) / 100;
        const int loudness = sample < attackSamples ? sample * 127 / attackSamples : (length - sample) * 127 / length;
        effect.samples.push_back(static_cast<std::uint8_t>(SoundEffect::silence + wave * loudness / 256));
    }
    return effect;
}

} // namespace

std::vector<NamedEffect> makeEffects() {
    return {
        {104, "EXPLO_FX", synthesise({700, 220, 30, 85})},  {114, "BONUS_FX", synthesise({360, 520, 1300, 0, 4})},
        {139, "GEXPLO_FX", synthesise({900, 110, 20, 70})}, {144, "GUN_FX", synthesise({110, 600, 120, 65})},
        {154, "LASER_FX", synthesise({300, 2400, 300, 8})}, {159, "MISSLE_FX", synthesise({550, 200, 900, 92})},
        {189, "ESHOT_FX", synthesise({140, 900, 350, 20})},
    };
}

} // namespace raptor::demo
