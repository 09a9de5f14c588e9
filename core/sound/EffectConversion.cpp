#include "core/sound/EffectConversion.h"

#include "core/base/Error.h"
#include "core/sound/Recording.h"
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

void requireAtMost(std::size_t most, std::size_t samples) {
    if (samples > most) {
        throw Error(effectLengthFault(samples).value());
    }
}

/// A sound that is too long for the game can still be heard and trimmed, up to what an item can hold.
void requireShortEnough(std::size_t samples, int rate) {
    requireAtMost(maxEffectSamples, resampledCount(samples, rate, effectRate));
}

std::vector<float> floatsOf(const SoundEffect& effect, float step) {
    requireShortEnough(effect.samples.size(), effect.rate);
    std::vector<float> mono(effect.samples.size());
    std::ranges::transform(effect.samples, mono.begin(),
                           [&](int sample) { return static_cast<float>(sample - SoundEffect::silence) * step; });
    return mono;
}

/// Returns what it did, as a sentence.
std::string matchLoudness(std::vector<float>& samples, const SoundEffect& original) {
    constexpr double inaudible = 1e-6;
    const double present = loudnessOf(samples);
    const double wanted = loudnessOf(draftEffect(original).samples);
    if (present < inaudible || wanted < inaudible) {
        return fmt::format("The loudness was not matched, because the {} is silent.",
                           present < inaudible ? "sound" : "effect that it replaces");
    }
    const double gain = std::min(wanted / present, headroomOf(samples));
    for (float& sample : samples) {
        sample *= static_cast<float>(gain);
    }
    const auto decibels = [](double factor) { return 20 * std::log10(factor); };
    const double shortfall = decibels(wanted / present / gain);
    return shortfall < 0.5
               ? fmt::format("The loudness was matched, by {:+.1f} dB.", decibels(gain))
               : fmt::format("The loudness was raised by {:.1f} dB, and is still {:.1f} dB under that of the "
                             "effect that it replaces, because more would clip.",
                             decibels(gain), shortfall);
}

} // namespace

EffectDraft draftEffect(ByteView file) {
    const Recording recording = decodeRecording(file);
    if (recording.samples.empty()) {
        throw Error(recording.isComplete ? "the file holds no sound" : "the file is cut short before its first sound");
    }
    requireShortEnough(recording.samples.size() / recording.channels, recording.rate);

    EffectDraft draft{resample(mixToMono(recording), recording.rate, effectRate)};
    if (!recording.isComplete) {
        draft.notes.emplace_back("The file does not state its exact length, so check that its end is not missing.");
    }
    if (recording.channels > 1) {
        draft.notes.push_back(fmt::format("The {} channels were mixed to mono.", recording.channels));
    }
    if (recording.rate != effectRate) {
        draft.notes.push_back(
            fmt::format("The sound was resampled from {} Hz to the game's {} Hz.", recording.rate, effectRate));
    }
    return draft;
}

EffectDraft draftEffect(const SoundEffect& effect) {
    return {resample(floatsOf(effect, 1.0F / 128), effect.rate, effectRate)};
}

ImportedEffect finishEffect(const EffectDraft& draft, const EffectShaping& shaping, const SoundEffect& original) {
    ImportedEffect result{.notes = draft.notes};
    std::vector<float> shaped = trimmedTo(draft.samples, shaping.kept);
    if (shaping.trimSilence) {
        shaped = trimmedTo(shaped, audibleSpanOf(shaped));
    }
    requireAtMost(safeEffectSamples, shaped.size());
    if (shaping.matchLoudness) {
        result.notes.push_back(matchLoudness(shaped, original));
    }

    Bytes& samples = result.effect.samples;
    std::size_t clipped = 0;
    for (const float sample : shaped) {
        clipped += std::abs(sample) > 1.01F ? 1 : 0;
        samples.push_back(static_cast<std::uint8_t>(std::clamp(std::lround(sample * 128) + 128, 0L, 255L)));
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

ImportedEffect importEffect(ByteView file) {
    return finishEffect(draftEffect(file), {}, {});
}

Bytes exportEffect(const SoundEffect& effect) {
    return encodeWav8(effect.samples, effect.rate);
}

std::vector<std::int16_t> renderEffect(const SoundEffect& effect, int rate) {
    const std::vector<float> mono = resample(floatsOf(effect, 256), effect.rate, rate);

    std::vector<std::int16_t> stereo(2 * mono.size());
    for (std::size_t i = 0; i < mono.size(); ++i) {
        stereo[2 * i] = stereo[2 * i + 1] =
            static_cast<std::int16_t>(std::clamp(std::lround(mono[i]), -32768L, 32767L));
    }
    return stereo;
}

} // namespace raptor
