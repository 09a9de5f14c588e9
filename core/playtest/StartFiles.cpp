#include "core/playtest/StartFiles.h"

#include "core/format/DemoRecording.h"
#include "core/project/MenuScreens.h"
#include "core/sim/Hold.h"
#include "core/sim/Recordings.h"

#include <algorithm>

namespace raptor {
namespace {

constexpr int watchedFrames = longestRecording - 1;

std::vector<Possession> possessionsOf(const Hold& hold, int energy) {
    std::vector<Possession> possessions;
    for (int kind = 0; kind < wareCount; ++kind) {
        const auto gear = static_cast<Gear>(kind);
        if (gear == Gear::Energy) {
            possessions.push_back({kind, std::clamp(energy, 1, fullEnergy)});
        } else if (gear == Gear::Megabomb && hold.has(gear)) {
            possessions.push_back({kind, hold.count(gear)});
        } else {
            for (int copy = 0; copy < hold.count(gear); ++copy) {
                const int points = copy == 0 ? hold.shieldLevel() : fullEnergy;
                possessions.push_back({kind, gear == Gear::PhaseShield ? points : 1, copy == 0});
            }
        }
    }
    return possessions;
}

/// False if the window is missing or damaged, or lacks that field.
bool changeMenu(Project& project, const char* name, int field, const std::function<void(Menu&)>& change) {
    const std::optional<ItemId> id = project.locate(name);
    std::optional<Menu> menu = id ? menuAt(project, *id) : std::nullopt;
    if (!id || !menu || !hasIndex(menu->fields, field)) {
        return false;
    }
    change(*menu);
    project.replaceBytes(*id, encodeMenu(*menu));
    return true;
}

} // namespace

SavedPilot testPilot(const Project& project, const PlayTest& test) {
    const Hold hold(test.loadout, isRegistered(project));
    const std::optional<Gear> special = hold.selected();
    SavedPilot pilot{.name = std::string(testPilotName),
                     .callsign = std::string(testPilotCallsign),
                     .credits = test.loadout.credits,
                     .special = special ? numberOf(*special) : -1,
                     .sector = test.map.sector - 1,
                     .possessions = possessionsOf(hold, test.loadout.energy)};
    if (hasIndex(pilot.waves, pilot.sector)) {
        pilot.waves[pilot.sector] = test.map.wave - 1;
    }
    pilot.difficulties.fill(static_cast<int>(test.difficulty));
    return pilot;
}

Bytes watchRecording(MapSlot map) {
    const RecordedFrame atTheStart{.x = 144, .y = 160, .bankPicture = levelTilt};
    return encodeDemoRecording({map.sector, map.wave, std::vector(watchedFrames, atTheStart)});
}

int lastWatchedRow(int firstRow) {
    return std::max(firstRow - (lastHeadRow - triggerRowAt(watchedFrames)), 0);
}

bool letEnterLoadAPilot(Project& project) {
    static constexpr int loadMission = 2;
    return changeMenu(project, "MAIN_SWD", loadMission, [](Menu& menu) { menu.first = loadMission; });
}

bool letEnterLeaveTheHangar(Project& project) {
    static constexpr int flyMission = 2;
    // The hangar takes the first area under the pointer, wherever that is.
    return changeMenu(project, "HANGAR_SWD", flyMission, [](Menu& menu) {
        MenuField& area = menu.fields[flyMission];
        area.x = 0;
        area.y = 0;
        area.w = menu.w;
        area.h = menu.h;
    });
}

} // namespace raptor
