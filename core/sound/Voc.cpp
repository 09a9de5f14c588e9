#include "core/sound/Voc.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"
#include "core/base/Error.h"
#include "core/base/Signature.h"

#include <algorithm>

namespace raptor {
namespace {

enum VocBlock : std::uint8_t { Terminator = 0, OldSound = 1, Continuation = 2, Mark = 4, Remark = 5, NewSound = 9 };

/// A block starts with a byte for its type and three for its size.
ByteView readVocBlock(ByteReader& reader) {
    return reader.bytes(reader.u32() >> 8);
}

} // namespace

bool hasVocSignature(ByteView data) {
    return hasTag(data, "Creative Voice File\x1A");
}

Bytes withOneVocBlock(ByteView voc) {
    constexpr std::size_t headerSize = 26;
    /// SoX states the size of its only block 8 bytes short, so such a rest is sound and not another block.
    constexpr std::size_t soxRest = 9;
    ByteReader reader(voc);
    const auto nextType = [&] { return reader.atEnd() ? Terminator : VocBlock{voc[reader.position()]}; };
    reader.skip(headerSize);
    while (nextType() != OldSound && nextType() != NewSound) {
        readVocBlock(reader);
    }
    ByteWriter file;
    file.bytes(voc.first(reader.position() + 1));
    const VocBlock soundType = nextType();
    const ByteView first = readVocBlock(reader);
    if (reader.remaining() == soxRest) {
        return {voc.begin(), voc.end()};
    }
    const ByteView format = first.first(std::min<std::size_t>(soundType == OldSound ? 2 : 12, first.size()));
    ByteWriter sound;
    sound.bytes(first);
    for (VocBlock type = nextType(); type != Terminator; type = nextType()) {
        const ByteView block = readVocBlock(reader);
        const bool repeatsFormat = type == soundType && std::ranges::mismatch(format, block).in1 == format.end();
        if (type == Continuation || repeatsFormat) {
            sound.bytes(block.subspan(repeatsFormat ? format.size() : 0));
        } else if (type != Mark && type != Remark) {
            throw Error("it has pauses, loops or changes of format, which cannot be read; save it as WAV");
        }
    }
    if (sound.size() >> 24 != 0) {
        throw Error("its sound takes over 16 MiB, which cannot be read; save it as WAV");
    }
    const auto size = static_cast<std::int64_t>(sound.size());
    file.int16(size);
    file.int8(size >> 16);
    file.bytes(sound.take());
    file.int8(Terminator);
    return file.take();
}

} // namespace raptor
