#include "core/sim/RunReport.h"

namespace raptor {

void RunReport::record(const Flight& flight) {
    const FrameLog& log = flight.log();
    const int frame = flight.frame();
    const auto onMap = [frame](Pixel onScreen) { return screenToMap(onScreen, frame); };
    if (trail.empty()) {
        startFrame = frame;
        enemies = countOf(flight.enemies());
        credits_ = flight.state().credits;
    }
    lastFrame = frame;
    outcome = flight.outcome();
    trail.push_back(onMap(flight.state().shownShip.centre()));
    // Credits wrap round, and a reward may be negative.
    creditsEarned += static_cast<std::int32_t>(flight.state().credits - credits_);
    credits_ = flight.state().credits;
    enemies += countOf(log.spawns);
    for (const PlayerHit& hit : log.hits) {
        hits.push_back({frame, trail.back(), hit.damage, hit.actor, hit.cause});
        damage += hit.damage;
    }
    for (const Removal& removal : log.removals) {
        if (removal.destroyed) {
            ++kills;
        } else {
            escapes.push_back({frame, onMap(removal.place), removal.actor});
        }
    }
    for (const PickupEnd& pickup : log.pickups) {
        (pickup.collected ? collected : missed).push_back({frame, onMap(pickup.place), pickup.gear, pickup.actor});
    }
    if (!flight.isOver()) {
        return;
    }
    for (const Pickup& pickup : flight.state().pickups) {
        if (!pickup.collectedFrame) {
            missed.push_back({frame, onMap(pickup.anchor), pickup.gear, pickup.actor});
        }
    }
    if (const Fault* fault = flight.failure()) {
        failure = *fault;
    }
}

} // namespace raptor
