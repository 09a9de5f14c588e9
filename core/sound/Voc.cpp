#include "core/sound/Voc.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"
#include "core/base/Signature.h"

namespace raptor {
namespace {

enum VocBlock : std::uint8_t { Terminator = 0, OldSound = 1, Continuation = 2, NewSound = 9 };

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
    ByteWriter sound;
    sound.bytes(readVocBlock(reader));
    if (reader.remaining() == soxRest) {
        return {voc.begin(), voc.end()};
    }
    while (nextType() == Continuation) {
        sound.bytes(readVocBlock(reader));
    }
    if (nextType() != Terminator || sound.size() >> 24 != 0) {
        reader.fail("it has several sounds, pauses or over 16 MiB, which cannot be read; save it as WAV");
    }
    const auto size = static_cast<std::int64_t>(sound.size());
    file.int16(size);
    file.int8(size >> 16);
    file.bytes(sound.take());
    file.int8(Terminator);
    return file.take();
}

} // namespace raptor
