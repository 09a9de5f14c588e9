#pragma once

#include "core/format/SavedPilot.h"
#include "core/playtest/PlayTest.h"

namespace raptor {

inline constexpr std::string_view testPilotName = "PLAY TEST";
inline constexpr std::string_view testPilotCallsign = "TESTER";

/// A pilot whose next mission is the test's level, and who holds what the editor's own play would give the loadout.
SavedPilot testPilot(const Project& project, const PlayTest& test);

/// The longest recording that the game takes, of a ship that stays where it starts and never fires.
Bytes watchRecording(MapSlot map);
/// The last row whose enemies that recording reaches.
int lastWatchedRow(int firstRow);

enum class EnterOnPilot : std::uint8_t {
    Loads,
    /// Enter goes on to another pilot and L loads, so that a press too many flies none of the user's.
    Browses,
};

/// Changes the menus so that Enter leads from the title to the pilot's next mission. If one of them is too damaged
/// for that, it changes none and returns false.
bool shortenMenus(Project& project, EnterOnPilot enter);

} // namespace raptor
