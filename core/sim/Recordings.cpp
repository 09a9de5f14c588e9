#include "core/sim/Recordings.h"

#include "core/base/Error.h"

#include <fmt/format.h>

namespace raptor {
namespace {

constexpr int recordedSectors = 3;
constexpr int recordedWaves = 9;

bool canBeRecorded(MapSlot slot) {
    return slot.sector >= 1 && slot.sector <= recordedSectors && slot.wave >= 1 && slot.wave <= recordedWaves;
}

void requirePlayable(const DemoRecording& recording) {
    if (!canBeRecorded({recording.sector, recording.wave})) {
        throw Error(fmt::format("the recording is of sector {}, wave {}, but there are {} sectors of {} waves",
                                recording.sector, recording.wave, recordedSectors, recordedWaves));
    }
    if (countOf(recording.frames) > longestRecording) {
        throw Error(fmt::format("the recording has {} frames, but the game has room for {}", recording.frames.size(),
                                longestRecording));
    }
    for (int index = 0; index < countOf(recording.frames); ++index) {
        if (const int tilt = recording.frames[index].bankPicture; tilt < 0 || tilt >= tiltCount) {
            throw Error(fmt::format("record {}: the ship's tilt is {}, not 0 to {}", index + 1, tilt, tiltCount - 1));
        }
    }
}

std::string playingTime(int frames) {
    const int seconds = static_cast<int>(frames / framesPerSecond);
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

Notes whatARecordingLoses(const Run& run, int sector) {
    const Mission& mission = run.flight().mission();
    const InputScript& script = run.script();
    Notes notes;
    if (script.frames.size() > longestRecording) {
        notes.push_back(fmt::format("A recording lasts at most {}, so the last {} of the run are left out.",
                                    playingTime(longestRecording),
                                    playingTime(script.frames.size() - longestRecording)));
    }
    if (mission.options().difficulty != Difficulty::Elite || mission.options().secrets) {
        notes.emplace_back("The game plays a recording on Elite without the secret enemies, unlike this run.");
    }
    const Loadout pilot = recordingLoadout(mission.project(), sector);
    const PlayState& own = run.beginning().state();
    if (own.hold != Hold(pilot, isRegistered(mission.project())) || own.energy != pilot.energy || own.invulnerable) {
        notes.emplace_back("The game gives a recording's pilot a loadout of its own, which is not that of this run.");
    }
    if (std::ranges::any_of(script.frames.stretches(),
                            [](const auto& each) { return each.input.select.has_value(); })) {
        notes.emplace_back("A recording cannot hold the keys that select a weapon, only the one that cycles.");
    }
    return notes;
}

} // namespace

Loadout recordingLoadout(const Project& project, int sector) {
    using enum Gear;
    Loadout loadout{
        .items = {MachineGuns, Scanner, MicroMissiles, Megabomb, Minigun, AirMissiles, LaserTurret, DeathRay},
        .energy = fullEnergy};
    if (sector > 1) {
        loadout.items = {MachineGuns,   Scanner,     Megabomb,     Megabomb,      Megabomb,
                         Megabomb,      PhaseShield, PlasmaCannon, MicroMissiles, sector == 2 ? LaserTurret : TwinLaser,
                         GroundMissiles};
        loadout.credits = sector == 2 ? 337'683 : 886'543;
    }
    Hold hold(loadout, isRegistered(project));
    hold.cycle();
    loadout.special = hold.selected();
    return loadout;
}

InputScript scriptOf(const Project& project, const DemoRecording& recording) {
    requirePlayable(recording);
    InputScript script{recordingLoadout(project, recording.sector)};
    for (const RecordedFrame& frame : recording.frames) {
        script.frames.append({.fire = frame.buttons[0] != 0,
                              .cycle = frame.buttons[1] != 0,
                              .megabomb = frame.buttons[2] != 0,
                              .place = ShipPlace{{frame.x, frame.y}, frame.bankPicture}});
    }
    return script;
}

Flight flightOf(const Project& project, const DemoRecording& recording, Engine engine) {
    requirePlayable(recording);
    return {project, mapName({recording.sector, recording.wave}), {.difficulty = Difficulty::Elite, .engine = engine}};
}

Timeline timelineOf(const Project& project, const DemoRecording& recording, TakeOverOptions options) {
    return {flightOf(project, recording), scriptOf(project, recording), options};
}

std::string describePlayback(const Project& project, const DemoRecording& recording) {
    const Timeline timeline = timelineOf(project, recording, {.looks = Looks::Off});
    const RunReport& report = timeline.report();
    const std::string time = playingTime(report.lastFrame);
    if (report.failure) {
        return fmt::format("The game fails after {}, with the problem {}.", time, faultName(report.failure->code));
    }
    const std::string_view ending = timeline.at(report.lastFrame).isDying() ? "The pilot dies"
                                    : report.outcome == Outcome::Complete   ? "The pilot wins the level"
                                                                            : "The pilot is alive when it ends";
    return fmt::format("{} after {}, with {} of {} enemies destroyed.", ending, time, report.kills, report.enemies);
}

MadeRecording makeRecording(const Run& run) {
    const InputScript& script = run.script();
    const std::optional<MapSlot> slot = run.flight().mission().slot();
    if (!slot || !canBeRecorded(*slot)) {
        throw Error("the game plays recordings only of the waves of its own three sectors");
    }
    if (script.start > 0) {
        throw Error("a recording starts where its level does, but this run starts further up");
    }
    if (script.frames.size() == 0) {
        throw Error("the run has no frames to record");
    }
    DemoRecording recording{slot->sector, slot->wave};
    Flight flight = run.beginning();
    while (flight.frame() < longestRecording && stepScript(flight, script)) {
        const Input& input = script.frames.at(flight.frame() - 1);
        const PlayerShip& ship = flight.state().shownShip;
        recording.frames.push_back(
            {{input.fire, input.cycle, input.megabomb}, ship.position.x, ship.position.y, ship.tilt});
    }
    return {std::move(recording), whatARecordingLoses(run, slot->sector)};
}

std::vector<ItemId> listRecordings(const Project& project) {
    std::vector<ItemId> found;
    for (const int sector : {1, 2, 3}) {
        for (const int number : {1, 2, 3}) {
            if (const std::optional<ItemId> id = project.locate(fmt::format("DEMO{}G{}_REC", number, sector))) {
                found.push_back(*id);
            }
        }
    }
    return found;
}

} // namespace raptor
