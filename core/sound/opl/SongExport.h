#pragma once

#include "core/format/InstrumentBank.h"
#include "core/sound/opl/PlayOptions.h"

#include <functional>
#include <iosfwd>

namespace raptor {

/// Is told the part done, from 0 to 1, and returns false to cancel.
using RenderProgress = std::function<bool(double done)>;

/// One pass and its dying notes, whatever `options.loop` says, as a 16-bit stereo WAV file at the game's rate. Nothing
/// if cancelled. Throws for a song of more than an hour.
std::optional<Bytes> renderSongToWav(const Song& song, const InstrumentBank& bank, PlayOptions options = {},
                                     const RenderProgress& progress = {});

/// Writes a line "tick register value" for each chip write of power-on (tick -1) and of ticks 0 to `ticks` - 1.
void writeOplLog(std::ostream& out, const Song& song, const InstrumentBank& bank, const PlayOptions& options,
                 Tick ticks);

} // namespace raptor
