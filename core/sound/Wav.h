#pragma once

#include "core/base/Bytes.h"

namespace raptor {

struct Recording {
    int rate = 0;
    int channels = 1;
    /// Interleaved, finite, with full scale at -1 and 1.
    std::vector<float> samples;
};

bool hasWavSignature(ByteView data);
/// Reads uncompressed WAV: integers of 8 to 32 bits or floats, plain or extensible, with any number of channels.
Recording decodeWav(ByteView data);

/// Signed 16-bit samples, interleaved.
Bytes encodeWav16(std::span<const std::int16_t> samples, int channels, int rate);
/// Unsigned 8-bit samples, mono.
Bytes encodeWav8(ByteView samples, int rate);

} // namespace raptor
