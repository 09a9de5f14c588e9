#include "core/sound/Wav.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"
#include "core/base/Error.h"
#include "core/sound/Riff.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr int integerCoding = 1;
constexpr int floatCoding = 3;
constexpr int extensibleCoding = 0xFFFE;
/// A program that writes to a pipe cannot go back to fill in the size, and states one at least this big.
constexpr std::size_t unknownSize = 0x7FFF0000;

RiffChunk requireChunk(ByteView file, std::string_view name) {
    const std::optional<RiffChunk> chunk = findRiffChunk(file, name);
    if (!chunk) {
        throw Error(fmt::format("the WAV file has no \"{}\" chunk", name));
    }
    if (chunk->data.size() < chunk->statedSize && chunk->statedSize < unknownSize) {
        throw Error(fmt::format("the WAV file is cut short: its \"{}\" chunk has {} of {} bytes", name,
                                chunk->data.size(), chunk->statedSize));
    }
    return *chunk;
}

ByteWriter startWav(std::size_t samples, int sampleBytes, int channels, std::int64_t rate, int coding = integerCoding) {
    constexpr std::int64_t headerSize = 44;
    const std::int64_t size = static_cast<std::int64_t>(samples) * sampleBytes;
    if (size + headerSize > std::int64_t{0xFFFFFFFF}) {
        throw Error("the sound is too long for a WAV file");
    }
    ByteWriter writer;
    writer.reserve(headerSize + size + 1);
    writer.text("RIFF");
    writer.int32(headerSize - 8 + size + size % 2);
    writer.text("WAVEfmt ");
    writer.int32(16);
    writer.int16(coding);
    writer.int16(channels);
    writer.int32(rate);
    writer.int32(rate * channels * sampleBytes);
    writer.int16(channels * sampleBytes);
    writer.int16(8 * sampleBytes);
    writer.text("data");
    writer.int32(size);
    return writer;
}

} // namespace

bool hasWavSignature(ByteView data) {
    return isRiff(data, "WAVE");
}

Bytes withPlainWavHeader(ByteView wav) {
    ByteReader format(requireChunk(wav, "fmt ").data);
    const ByteView data = requireChunk(wav, "data").data;
    return within("format chunk", [&] {
        int coding = format.u16();
        const int channels = format.u16();
        const std::uint32_t rate = format.u32();
        format.skip(4);
        const int frameBytes = format.u16();
        const int bits = format.u16();
        if (coding == extensibleCoding) {
            format.skip(8);
            coding = format.u16();
        }
        if (coding != integerCoding && coding != floatCoding) {
            return Bytes(wav.begin(), wav.end());
        }
        if (channels == 0 || bits == 0 || rate == 0) {
            throw Error(fmt::format("{} channels of {} bits at {} Hz cannot be read", channels, bits, rate));
        }
        // A sample of 12 or 20 bits lies in the high bits of its bytes.
        const int sampleBytes = std::max((bits + 7) / 8, frameBytes / channels);
        const std::size_t samples = data.size() / sampleBytes;
        ByteWriter writer = startWav(samples, sampleBytes, channels, rate, coding);
        writer.bytes(data.first(samples * sampleBytes));
        return writer.take();
    });
}

Bytes encodeWav16(std::span<const std::int16_t> samples, int channels, int rate) {
    ByteWriter writer = startWav(samples.size(), 2, channels, rate);
    for (const std::int16_t sample : samples) {
        writer.int16(sample);
    }
    return writer.take();
}

Bytes encodeWav8(ByteView samples, int rate) {
    ByteWriter writer = startWav(samples.size(), 1, 1, rate);
    writer.bytes(samples);
    writer.bytes(Bytes(samples.size() % 2));
    return writer.take();
}

} // namespace raptor
