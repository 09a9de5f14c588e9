#pragma once

#include "core/convert/MidiLosses.h"
#include "core/format/Midi.h"
#include "core/format/Mus.h"

namespace raptor {

struct ConvertedMidi {
    Song song;
    MidiLosses losses;
};

/// The game has no pedal, expression or bend range, so these are worked into the notes. Throws if there are no notes.
ConvertedMidi convertMidi(const MidiFile& file);

} // namespace raptor
