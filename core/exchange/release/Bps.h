#pragma once

#include "core/base/Bytes.h"

namespace raptor {

/// The CRC-32 by which a BPS patch knows its files.
std::uint32_t bpsChecksum(ByteView data);

/// A patch in byuu's BPS format that turns `source` into `target`. Whatever the source has, in any place, is copied
/// from it. Time and memory grow in step with the two sizes, which must be below 4 GiB.
Bytes makeBps(ByteView source, ByteView target);

} // namespace raptor
