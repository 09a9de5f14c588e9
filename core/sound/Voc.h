#pragma once

#include "core/base/Bytes.h"

namespace raptor {

bool hasVocSignature(ByteView data);

/// Joins the sound's continuation blocks to it. FFmpeg writes one every few kilobytes, and libsndfile refuses them or
/// plays their headers as clicks. Throws if the file is cut short.
Bytes withOneVocBlock(ByteView voc);

} // namespace raptor
