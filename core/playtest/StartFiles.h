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

/// Each changes a menu of the copy, and returns false if that is too damaged. With both, Enter leads from the title to
/// the next mission of the first pilot.
bool letEnterLoadAPilot(Project& project);
bool letEnterLeaveTheHangar(Project& project);

} // namespace raptor
