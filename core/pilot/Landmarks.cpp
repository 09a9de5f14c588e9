#include "core/pilot/Landmarks.h"

#include "core/pilot/Rating.h"

namespace raptor {
namespace {

/// For a ship that keeps to the bottom of the screen, so that the marks do not follow one flight's dodging.
int usualRowAt(int frame) {
    return screenToMap(playerStart, frame).y / tileSize;
}

class LandmarkLog {
public:
    void record(const Flight& flight) {
        const int frame = flight.frame();
        for (const Spawn& spawn : flight.log().spawns) {
            const LoadedActor& loaded = flight.mission().actors()[spawn.actor];
            if (const std::optional<Gear> gear = dropOf(*loaded.type->record); gear && gear != Gear::Credits50) {
                marks_.drops.push_back({spawn.actor, std::clamp(loaded.actor.row, 0, mapRows - 1), *gear});
            }
        }
        for (const Enemy& enemy : flight.enemies()) {
            if (!isInView(enemy)) {
                continue;
            }
            endQuiet(frame);
            if (enemy.record().bossflag != 0) {
                noteBoss(enemy.actor(), usualRowAt(frame));
            }
        }
    }

    Landmarks finish(int lastFrame) {
        endQuiet(std::min(lastFrame, lastScrollFrame));
        return std::move(marks_);
    }

private:
    void endQuiet(int frame) {
        if (frame - lastBusyFrame_ >= quietSeconds * framesPerSecond) {
            marks_.quiet.push_back({usualRowAt(frame), usualRowAt(lastBusyFrame_)});
        }
        lastBusyFrame_ = frame;
    }

    void noteBoss(int actor, int row) {
        const auto known = std::ranges::find(marks_.bosses, actor, &Landmarks::Boss::actor);
        Landmarks::Boss& boss =
            known != marks_.bosses.end() ? *known : marks_.bosses.emplace_back(Landmarks::Boss{actor, {row, row}});
        // A fight that goes on after the scroll has stopped takes up all that is left of the map.
        boss.rows.top = row == usualRowAt(lastScrollFrame) ? 0 : row;
    }

    Landmarks marks_;
    int lastBusyFrame_ = 0;
};

} // namespace

std::optional<Landmarks> findLandmarks(const Flight& loaded, const Effort& effort) {
    LandmarkLog log;
    Pilot pilot = ratingPilot(Skill::Regular, 0);
    const auto keysFor = [&](const Flight& flight) {
        log.record(flight);
        return pilot.keysFor(flight);
    };
    const Sortie flown = flySortie(loaded, ratingLoadout(), keysFor, effort);
    return effort.isCancelled() ? std::nullopt : std::optional(log.finish(flown.lastFrame));
}

} // namespace raptor
