#pragma once

#include "core/base/Bytes.h"

namespace raptor {

bool hasWavSignature(ByteView data);

/// The same samples under the plainest header. Programs write chunks out of order, unpadded or with wrong sizes, and
/// libsndfile refuses or misreads many such files. A compressed file stays as it is. Throws if the file is cut short.
Bytes withPlainWavHeader(ByteView wav);

/// Signed 16-bit samples, interleaved.
Bytes encodeWav16(std::span<const std::int16_t> samples, int channels, int rate);
/// Unsigned 8-bit samples, mono.
Bytes encodeWav8(ByteView samples, int rate);

} // namespace raptor
