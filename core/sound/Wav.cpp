#include "core/sound/Wav.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"
#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/sound/Riff.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace raptor {
namespace {

constexpr int integerCoding = 1;
constexpr int floatCoding = 3;
constexpr int extensibleCoding = 0xFFFE;
constexpr std::uint32_t highestWavRate = 3072000;
/// A program that writes to a pipe cannot go back to fill in the size, and states one at least this big.
constexpr std::size_t unknownSize = 0x7FFF0000;

struct Format {
    int coding = 0;
    int channels = 0;
    int rate = 0;
    /// A sample of 12 or 20 bits lies in the high bits of its bytes.
    std::size_t sampleBytes = 0;
};

Format readFormat(ByteView chunk) {
    ByteReader reader(chunk);
    Format format{.coding = reader.u16(), .channels = reader.u16()};
    const std::uint32_t rate = reader.u32();
    reader.skip(4);
    const int frameBytes = reader.u16();
    const int bits = reader.u16();
    if (format.coding == extensibleCoding) {
        reader.skip(8);
        format.coding = reader.u16();
    }
    if (format.coding != integerCoding && format.coding != floatCoding) {
        throw Error(fmt::format("the sound is compressed (format {}); save it as plain PCM WAV", format.coding));
    }
    if (format.channels == 0 || rate == 0 || rate > highestWavRate) {
        throw Error(fmt::format("{} channels at {} Hz cannot be read", format.channels, rate));
    }
    format.rate = static_cast<int>(rate);
    format.sampleBytes = std::max((bits + 7) / 8, frameBytes / format.channels);
    const bool known =
        format.coding == floatCoding ? format.sampleBytes == 4 || format.sampleBytes == 8 : format.sampleBytes <= 4;
    if (bits == 0 || !known) {
        throw Error(fmt::format("samples of {} bits in {} bytes cannot be read", bits, format.sampleBytes));
    }
    return format;
}

float sampleOf(ByteView bytes, int coding) {
    std::uint64_t bits = 0;
    for (const std::uint8_t byte : bytes) {
        bits = bits >> 8 | std::uint64_t{byte} << 56;
    }
    if (coding == integerCoding) {
        // Only 8-bit samples are unsigned.
        const std::uint64_t signFlip = bytes.size() == 1 ? std::uint64_t{1} << 63 : 0;
        return static_cast<float>(static_cast<std::int64_t>(bits ^ signFlip)) * 0x1p-63F;
    }
    const double value =
        bytes.size() == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits >> 32)) : std::bit_cast<double>(bits);
    // Floats may pass full scale, but not so far that sums of them overflow.
    constexpr double loudest = 1000;
    return std::isnan(value) ? 0 : static_cast<float>(std::clamp(value, -loudest, loudest));
}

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

ByteWriter startWav(std::size_t samples, int sampleBytes, int channels, int rate) {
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
    writer.int16(integerCoding);
    writer.int16(channels);
    writer.int32(rate);
    writer.int32(std::int64_t{rate} * channels * sampleBytes);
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

Recording decodeWav(ByteView data) {
    if (data.size() > limits::mediaBytes) {
        throw Error(fmt::format("the file is larger than {} MiB", limits::mediaBytes / limits::mebibyte));
    }
    if (!hasWavSignature(data)) {
        throw Error("this is not a WAV file");
    }
    const ByteView formatChunk = requireChunk(data, "fmt ").data;
    const Format format = within("format chunk", [&] { return readFormat(formatChunk); });
    ByteReader reader(requireChunk(data, "data").data);

    Recording recording{.rate = format.rate, .channels = format.channels};
    recording.samples.resize(reader.remaining() / (format.sampleBytes * format.channels) * format.channels);
    std::ranges::generate(recording.samples, [&] { return sampleOf(reader.bytes(format.sampleBytes), format.coding); });
    return recording;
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
