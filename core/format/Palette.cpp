#include "core/format/Palette.h"

#include "core/base/ByteReader.h"
#include "core/base/Error.h"

#include <fmt/format.h>

namespace raptor {

Palette decodePalette(ByteView data) {
    if (data.size() != paletteBytes) {
        throw Error(fmt::format("a palette has {} bytes, not {}", paletteBytes, data.size()));
    }
    ByteReader reader(data);
    Palette palette;
    for (Colour& colour : palette) {
        colour = {reader.u8(), reader.u8(), reader.u8()};
    }
    return palette;
}

Bytes encodePalette(const Palette& palette) {
    Bytes data;
    data.reserve(paletteBytes);
    for (const Colour& colour : palette) {
        data.insert(data.end(), {colour.red, colour.green, colour.blue});
    }
    return data;
}

} // namespace raptor
