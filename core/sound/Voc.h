#pragma once

#include "core/base/Bytes.h"

namespace raptor {

bool hasVocSignature(ByteView data);

/// Joins the blocks of a sound, without decoding them. FFmpeg starts a new one every few kilobytes, and libsndfile
/// refuses such a file or plays the blocks' headers as clicks. Throws if the file is cut short or cannot be one block.
Bytes withOneVocBlock(ByteView voc);

} // namespace raptor
