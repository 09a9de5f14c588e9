#pragma once

#include "core/format/Mus.h"

namespace raptor {

/// One pass, as a MIDI file of format 0 in which a MIDI tick is a tick of the game.
Bytes exportMidi(const Song& song);

} // namespace raptor
