#pragma once

#include "core/base/Bytes.h"

namespace raptor {

struct Recording {
    int rate = 0;
    int channels = 1;
    /// Interleaved, finite, with full scale at -1 and 1.
    std::vector<float> samples;
    /// False for a compressed stream that stops without its end.
    bool isComplete = true;
};

/// Reads WAV, Ogg, FLAC, AIFF, VOC and whatever else libsndfile knows, by the content. For any other file, the error
/// names these formats.
Recording decodeRecording(ByteView file);

} // namespace raptor
