#include "core/sim/SoundCue.h"

#include <array>
#include <cstdlib>

namespace raptor {
namespace {

constexpr int centralPan = EffectRequest().pan;

constexpr EffectRequest central(std::string_view sample, int pitch, int volume, int priority) {
    return {sample, pitch, volume, centralPan, priority};
}

constexpr auto monkeys =
    std::to_array<std::string_view>({"MON1_FX", "MON2_FX", "MON3_FX", "MON4_FX", "MON5_FX", "MON6_FX"});

constexpr auto rulesByCue = std::to_array<CueRules>({
    {"gun", central("GUN_FX", 125, 30, 10), true},
    {"missile", central("MISSLE_FX", 120, 50, 3), true},
    {"turret", central("TURRET_FX", 128, 60, 1), true},
    {"no-target", central("ESHOT_FX", 254, 40, 2)},
    {"pulse", central("ESHOT_FX", 100, 50, 2), true},
    {"beam", central("LASER_FX", 120, 50, 2)},
    {"cycle", central("SWEP_FX", 128, 127, 1)},
    {"enemy-shot", central("ESHOT_FX", 100, 50, 1), true},
    {"enemy-missile", central("MISSLE_FX", 140, 55, 2), true},
    {"enemy-laser", central("LASER_FX", 70, 120, 1), true},
    {"enemy-plasma", central("ESHOT_FX", 127, 127, 2), true},
    {"monkey", central(monkeys.front(), 128, 127, 1), true},
    {"silenced", central("EGRAB_FX", 128, 40, 2)},
    {"blast", central("EXPLO_FX", 128, 127, 1), true},
    {"big-blast", central("EXPLO2_FX", 128, 127, 1), true},
    {"ground-blast", central("GEXPLO_FX", 128, 127, 2), true},
    {"shield-hit", central("HIT_FX", 132, 127, 1), true},
    {"hull-hit", central("GUN_FX", 214, 100, 1), true},
    {"crash", central("CRASH_FX", 128, 127, 0)},
    {"pickup", central("BONUS_FX", 128, 127, 0)},
    {"warning", central("WARN_FX", 128, 100, 2)},
    {"fly-off", central("FLYBY_FX", 120, 127, 0)},
});

} // namespace

std::span<const CueRules> cueRules() {
    return rulesByCue;
}

std::span<const std::string_view> monkeySamples() {
    return monkeys;
}

EffectRequest heardFrom(EffectRequest request, Pixel offset) {
    constexpr int loudWithin = 40;
    constexpr int faintFrom = 500;
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    const int distance = std::clamp(across + down - std::min(across, down) / 2, loudWithin, faintFrom);
    request.volume = std::max(request.volume * (faintFrom - distance) / (faintFrom - loudWithin), 1);
    request.pan = std::clamp(centralPan + offset.x, 1, 255);
    return request;
}

} // namespace raptor
