#include "tests/stand_in_game/Port.h"

#include "core/base/ByteReader.h"
#include "core/base/Limits.h"
#include "core/format/DemoRecording.h"
#include "core/format/Menu.h"
#include "core/format/SavedPilot.h"
#include "core/sim/Summary.h"
#include "core/store/Game.h"

#include <QDir>

namespace raptor::test {
namespace {

Bytes bytesOf(const QString& path) {
    return readFileBytes(path, limits::mebibyte);
}

Menu menuNamed(const Project& project, const char* name) {
    return decodeMenu(project.item(name)->bytes());
}

/// The Load window opens on the lowest slot. Returns the path of the pilot that is loaded, if any.
QString choosePilot(const QString& folder, const Keyboard& keyboard) {
    const QFileInfoList pilots = QDir(folder).entryInfoList({"CHAR000?.FIL"}, QDir::Files, QDir::Name);
    qsizetype shown = 0;
    for (char key = keyboard(); key != 0 && !pilots.empty(); key = keyboard()) {
        if (key != 'U') {
            return pilots[shown].filePath();
        }
        shown = (shown + pilots.size() - 1) % pilots.size();
    }
    return {};
}

/// The pointer starts on the supply room, and the first area under it counts.
bool leadsToMission(const Menu& hangar) {
    const MenuField& area = hangar.fields.at(2);
    return area.x <= 238 && 238 < area.x + area.w && area.y <= 127 && 127 < area.y + area.h;
}

void fly(const Project& project, MapSlot map, Difficulty difficulty, const PortOptions& options, QJsonObject& seen) {
    if (options.isEnhanced) {
        writeFileAtomically(options.pilotFolder + "/RAPTOR.LOG", viewOf("RAP_LoadMap: " + mapName(map) + '\n'));
    }
    Flight flight(project, mapName(map), {.difficulty = difficulty, .onFault = OnFault::Stop});
    seen["screen"] = "level";
    seen["map"] = toQString(mapName(map));
    seen["difficulty"] = toQString(difficultyName(difficulty));
    seen["enemies"] = flyToEnd(flight).enemies;
    if (const Fault* fault = flight.failure()) {
        seen["fault"] = toQString(faultName(fault->code));
    }
}

} // namespace

QJsonObject playAsPort(const PortOptions& options, const Keyboard& keyboard) {
    const Project project = openGame(QDir::currentPath()).project;
    QJsonObject seen;
    if (!options.recording.isEmpty()) {
        const DemoRecording recording = decodeDemoRecording(bytesOf(options.recording));
        fly(project, {recording.sector, recording.wave}, Difficulty::Elite, options, seen);
        return seen;
    }
    const auto passes = [&](const char* screen) {
        seen["screen"] = screen;
        return keyboard() != 0;
    };
    if (!passes("first logo") || !passes("second logo") || !passes("film")) {
        return seen;
    }
    seen["screen"] = "title";
    if (const char key = keyboard(); key != 'L' && (key != 'E' || menuNamed(project, "MAIN_SWD").first != 2)) {
        return seen;
    }
    seen["screen"] = "load";
    const QString path = choosePilot(options.pilotFolder, keyboard);
    if (path.isEmpty()) {
        return seen;
    }
    const SavedPilot pilot = decodeSavedPilot(bytesOf(path));
    seen["pilot"] = toQString(pilot.name);
    if (passes("hangar") && leadsToMission(menuNamed(project, "HANGAR_SWD")) && passes("computer")) {
        const int wave = options.isEnhanced && pilot.sector == 3 ? ByteReader(bytesOf(path + ".SG4")).i32()
                                                                 : pilot.waves.at(pilot.sector);
        fly(project, {pilot.sector + 1, wave + 1}, static_cast<Difficulty>(pilot.difficulties.at(pilot.sector)),
            options, seen);
    }
    return seen;
}

} // namespace raptor::test
