#include "core/sim/Run.h"

namespace raptor {
namespace {

constexpr int rewindSpacing = 128;

} // namespace

int rowReached(const Flight& flight) {
    return std::clamp(screenToMap(flight.player(), flight.frame()).y / tileSize, 0, mapRows - 1);
}

Flight startPlay(const Flight& loaded, const InputScript& script, TakeOverOptions options) {
    const bool loads = options.onFault == OnFault::FlyOn || loaded.mission().loadFaults().empty();
    const int start = loads ? std::min(script.start, lastFlightFrame - 1) : 0;
    Flight flight = loaded;
    int lastSpawnFrame = 0;
    while (flight.frame() < start && !flight.isEnding() && flight.step()) {
        lastSpawnFrame = flight.log().spawns.empty() ? lastSpawnFrame : flight.frame();
    }
    if (flight.isEnding()) {
        flight = loaded;
        while (flight.frame() < lastSpawnFrame - 1) {
            flight.step();
        }
    }
    flight.takeOver(script.loadout, options);
    return flight;
}

bool stepScript(Flight& flight, const InputScript& script) {
    const int played = flight.frame() - flight.startFrame();
    return played < script.frames.size() && flight.step(script.frames.at(played));
}

Run::Run(const Flight& loaded, const InputScript& script, TakeOverOptions options)
    : flight_(startPlay(loaded, script, options)), script_{script.loadout, flight_.startFrame()},
      checkpoints_{flight_} {
    for (int played = 0; played < std::min(script.frames.size(), longestReplay) && !flight_.isOver(); ++played) {
        step(script.frames.at(played));
    }
}

bool Run::step(const Input& input) {
    if (!flight_.step(input)) {
        return false;
    }
    script_.frames.append(input);
    if (script_.frames.size() % rewindSpacing == 0) {
        checkpoints_.push_back(flight_);
    }
    return true;
}

void Run::rewind(int frames) {
    script_.frames.truncate(script_.frames.size() - std::max(frames, 0));
    checkpoints_.erase(checkpoints_.begin() + script_.frames.size() / rewindSpacing + 1, checkpoints_.end());
    flight_ = checkpoints_.back();
    while (stepScript(flight_, script_)) {
    }
}

RunReport Run::report() const {
    RunReport report;
    Flight flight = beginning();
    do {
        report.record(flight);
    } while (stepScript(flight, script_));
    return report;
}

} // namespace raptor
