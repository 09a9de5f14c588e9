#include "core/sound/Riff.h"

#include "core/base/ByteReader.h"
#include "core/base/Signature.h"

namespace raptor {

bool isRiff(ByteView file, std::string_view form) {
    return hasTag(file, "RIFF") && hasTag(file, form, 8);
}

std::optional<RiffChunk> findRiffChunk(ByteView file, std::string_view name) {
    ByteReader reader(file);
    reader.skip(12);
    while (reader.remaining() >= 8) {
        const bool wanted = hasTag(reader.bytes(4), name);
        const std::size_t size = reader.u32();
        const ByteView data = reader.bytes(std::min(size, reader.remaining()));
        if (wanted) {
            return RiffChunk{data, size};
        }
        // Some programs forget to pad a chunk to an even length.
        if (size % 2 != 0 && !reader.atEnd() && !hasTag(file, name, reader.position())) {
            reader.skip(1);
        }
    }
    return std::nullopt;
}

} // namespace raptor
