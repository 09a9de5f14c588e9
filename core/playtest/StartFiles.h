#pragma once

#include "core/playtest/PlayTest.h"

namespace raptor {

inline constexpr std::string_view testPilotName = "PLAY TEST";

/// A `CHARnnnn.FIL` whose next mission is the test's level, with machine guns and full energy.
Bytes testPilotFile(const PlayTest& test);

/// The longest recording that the game takes, of a ship that stays where it starts and never fires.
Bytes watchRecording(MapSlot map);

} // namespace raptor
