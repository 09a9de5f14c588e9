#pragma once

#include "core/format/InstrumentBank.h"

namespace raptor {

/// The chip's octave and frequency number for one layer of a note. `bend` is in 1/32 semitones.
int pitchWordOf(const Instrument& instrument, int layer, int key, int bend);

/// The carrier's level, from 0 (loudest) to 63, for a velocity and a channel volume from 0 to 127.
int attenuationOf(int velocity, int volume);

} // namespace raptor
