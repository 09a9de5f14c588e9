#include "core/format/SoundEffect.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"
#include "core/base/Error.h"

#include <fmt/format.h>

namespace raptor {
namespace {

constexpr int digitalFormat = 3;
constexpr std::size_t effectHeaderSize = 8;
constexpr std::size_t padding = 16;
constexpr int lowestRate = 87;
constexpr int highestRate = 32767;

void requirePlayable(int rate, std::size_t samples) {
    if (rate < lowestRate || rate > highestRate) {
        throw Error(
            fmt::format("the sample rate is {} Hz, and the game needs {} to {}", rate, lowestRate, highestRate));
    }
    if (samples > maxEffectSamples) {
        throw Error(fmt::format("the sound has {} samples, and the game allows {}", samples, maxEffectSamples));
    }
}

} // namespace

bool hasSoundEffectSignature(ByteView data) {
    return data.size() >= effectHeaderSize && ByteReader(data).u16() == digitalFormat;
}

std::size_t statedEffectSamples(ByteView data) {
    const std::size_t padded = hasSoundEffectSignature(data) ? ByteReader(data.subspan(4)).u32() : 0;
    return padded > 2 * padding ? padded - 2 * padding : 0;
}

std::optional<std::string> effectLengthFault(std::size_t samples) {
    if (samples <= safeEffectSamples) {
        return std::nullopt;
    }
    return fmt::format("the sound lasts {} seconds at the game's rate, and one of more than {} can make the game quit",
                       (samples + effectRate - 1) / effectRate, safeEffectSeconds);
}

SoundEffect decodeSoundEffect(ByteView data) {
    if (!hasSoundEffectSignature(data)) {
        throw Error("this is not a digital sound effect");
    }
    ByteReader reader(data);
    reader.skip(2);
    SoundEffect effect{.rate = reader.u16()};
    const ByteView padded = reader.bytes(reader.u32());
    const ByteView samples =
        padded.size() > 2 * padding ? padded.subspan(padding, padded.size() - 2 * padding) : ByteView();
    requirePlayable(effect.rate, samples.size());
    effect.samples.assign(samples.begin(), samples.end());
    return effect;
}

Bytes encodeSoundEffect(const SoundEffect& effect) {
    const Bytes& samples = effect.samples;
    requirePlayable(effect.rate, samples.size());
    ByteWriter writer;
    writer.int16(digitalFormat);
    writer.int16(effect.rate);
    writer.int32(static_cast<std::int64_t>(samples.size() + 2 * padding));
    writer.bytes(Bytes(padding, samples.empty() ? SoundEffect::silence : samples.front()));
    writer.bytes(samples);
    writer.bytes(Bytes(padding, samples.empty() ? SoundEffect::silence : samples.back()));
    return writer.take();
}

} // namespace raptor
