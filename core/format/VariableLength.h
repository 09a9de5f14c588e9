#pragma once

#include "core/base/ByteWriter.h"

namespace raptor {

/// Writes a delay as MUS and MIDI do: base 128, highest digit first, with bit 7 set on all but the last.
inline void writeVariableLength(ByteWriter& writer, std::uint64_t value) {
    for (int shift = (static_cast<int>(std::bit_width(value)) - 1) / 7 * 7; shift > 0; shift -= 7) {
        writer.int8(0x80 | (value >> shift & 0x7F));
    }
    writer.int8(value & 0x7F);
}

} // namespace raptor
