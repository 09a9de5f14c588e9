#pragma once

#include "core/format/Mus.h"
#include "core/sound/midi/Midi.h"
#include "core/sound/midi/MidiLosses.h"

namespace raptor {

struct ConvertedMidi {
    Song song;
    MidiLosses losses;
};

/// The game has no pedal, expression, bend range or tuning, so these are worked into the notes. Throws if there
/// are no notes.
ConvertedMidi convertMidi(const MidiFile& file);

} // namespace raptor
