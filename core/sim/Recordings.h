#pragma once

#include "core/base/Notes.h"
#include "core/format/DemoRecording.h"
#include "core/sim/Timeline.h"

namespace raptor {

/// Two minutes.
inline constexpr int longestRecording = 2800;

/// What the pilot of every recording of a sector (1..3) has. The game always plays them on Elite, without secrets.
Loadout recordingLoadout(const Project& project, int sector);

/// Those that the game's menu plays.
std::vector<ItemId> listRecordings(const Project& project);

/// These throw for a recording that the game cannot play.
InputScript scriptOf(const Project& project, const DemoRecording& recording);
/// Its map as loaded for it, at frame 0.
Flight flightOf(const Project& project, const DemoRecording& recording, Engine engine = Engine::Port);
Timeline timelineOf(const Project& project, const DemoRecording& recording, TakeOverOptions options = {});

/// How the game's playback turns out, in a sentence: "The pilot dies after 1:18, with 41 of 77 enemies destroyed."
/// A recording holds only movements and keys, so this may differ from the run that it was made of.
std::string describePlayback(const Project& project, const DemoRecording& recording);

struct MadeRecording {
    DemoRecording recording;
    /// What it cannot hold of the run.
    Notes notes;
};

/// Throws for a run that is empty, starts in mid-level, or is not on a map of the game's three sectors.
MadeRecording makeRecording(const Run& run);

} // namespace raptor
