#pragma once

#include "core/format/InstrumentBank.h"

namespace raptor::demo {

/// FM versions of the General MIDI instruments and drums.
InstrumentBank makeInstruments();

} // namespace raptor::demo
