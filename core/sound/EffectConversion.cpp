#include "core/sound/EffectConversion.h"

#include "core/base/Error.h"
#include "core/sound/Resample.h"
#include "core/sound/Wav.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace raptor {
namespace {

std::vector<float> mixToMono(const Recording& recording) {
    std::vector<float> mono(recording.samples.size() / recording.channels);
    auto frame = recording.samples.begin();
    for (float& sample : mono) {
        sample = std::accumulate(frame, frame + recording.channels, 0.0F) / static_cast<float>(recording.channels);
        frame += recording.channels;
    }
    return mono;
}

void requireShortEnough(std::size_t samples, int rate) {
    if (resampledCount(samples, rate, effectRate) > maxEffectSamples) {
        throw Error(fmt::format("the sound lasts {} seconds, and the game allows {}", samples / rate,
                                maxEffectSamples / effectRate));
    }
}

} // namespace

ImportedEffect importEffect(ByteView wav) {
    const Recording recording = decodeWav(wav);
    if (recording.samples.empty()) {
        throw Error("the WAV file holds no sound");
    }
    requireShortEnough(recording.samples.size() / recording.channels, recording.rate);

    ImportedEffect result;
    Bytes& samples = result.effect.samples;
    std::size_t clipped = 0;
    for (const float sample : resample(mixToMono(recording), recording.rate, effectRate)) {
        clipped += std::abs(sample) > 1.01F ? 1 : 0;
        samples.push_back(static_cast<std::uint8_t>(std::clamp(std::lround(sample * 128) + 128, 0L, 255L)));
    }

    if (recording.channels > 1) {
        result.notes.push_back(fmt::format("The {} channels were mixed to mono.", recording.channels));
    }
    if (recording.rate != effectRate) {
        result.notes.push_back(
            fmt::format("The sound was resampled from {} Hz to the game's {} Hz.", recording.rate, effectRate));
    }
    if (clipped > 0) {
        result.notes.push_back(fmt::format("The sound is too loud in places (clipped samples: {}).", clipped));
    }
    if (samples.size() < minEffectSamples) {
        samples.resize(minEffectSamples, SoundEffect::silence);
        result.notes.emplace_back("Silence was added, because the DOS game skips a sound as short as this.");
    }
    if (std::ranges::count(samples, SoundEffect::silence) == countOf(samples)) {
        result.notes.emplace_back("In 8-bit mono the sound is silent.");
    }
    return result;
}

Bytes exportEffect(const SoundEffect& effect) {
    return encodeWav8(effect.samples, effect.rate);
}

std::vector<std::int16_t> renderEffect(const SoundEffect& effect, int rate) {
    requireShortEnough(effect.samples.size(), effect.rate);
    std::vector<float> mono(effect.samples.size());
    std::ranges::transform(effect.samples, mono.begin(),
                           [](int sample) { return static_cast<float>(sample - SoundEffect::silence) * 256; });
    mono = resample(mono, effect.rate, rate);

    std::vector<std::int16_t> stereo(2 * mono.size());
    for (std::size_t i = 0; i < mono.size(); ++i) {
        stereo[2 * i] = stereo[2 * i + 1] =
            static_cast<std::int16_t>(std::clamp(std::lround(mono[i]), -32768L, 32767L));
    }
    return stereo;
}

} // namespace raptor
