#include "core/demo/Attract.h"

#include "core/demo/Noise.h"
#include "core/sim/Recordings.h"

#include <algorithm>
#include <cstdlib>

namespace raptor::demo {

Input chase(const Flight& flight) {
    const Pixel ship = flight.player();
    Pixel goal{screenWidth / 2 + sine(flight.frame() * 2) / 4, 164 + sine(flight.frame() * 3) / 24};
    int nearest = screenWidth;
    for (const Enemy& enemy : flight.enemies()) {
        const Pixel middle = enemy.middle();
        if (const int across = std::abs(middle.x - ship.x);
            enemy.isTarget() && middle.y < ship.y - 40 && across < nearest) {
            nearest = across;
            goal.x = middle.x;
        }
    }
    const std::vector<Pickup>& pickups = flight.state().pickups;
    const auto wanted =
        std::ranges::find_if(pickups, [](const Pickup& each) { return !each.collectedFrame && each.anchor.y > 110; });
    return {.fire = true, .pointer = wanted == pickups.end() ? goal : wanted->anchor};
}

DemoRecording recordAttractFlight(const Project& project, int wave) {
    constexpr int frames = 1400;
    Run run(flightOf(project, {.wave = wave}), {recordingLoadout(project, 1)}, {.looks = Looks::Off});
    for (int frame = 0; frame < frames; ++frame) {
        run.step(chase(run.flight()));
    }
    return makeRecording(run).recording;
}

} // namespace raptor::demo
