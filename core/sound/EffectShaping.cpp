#include "core/sound/EffectShaping.h"

#include "core/base/Error.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace raptor {
namespace {

constexpr std::ptrdiff_t trimFadeSamples = effectRate / 500;

float peakOf(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

double secondsOf(std::ptrdiff_t samples) {
    return static_cast<double>(samples) / effectRate;
}

} // namespace

TimeSpan audibleSpanOf(std::span<const float> samples) {
    const auto isAudible = [floor = peakOf(samples) / 100](float sample) { return std::abs(sample) >= floor; };
    const std::ptrdiff_t first = std::ranges::find_if(samples, isAudible) - samples.begin();
    const std::ptrdiff_t last = samples.rend() - std::find_if(samples.rbegin(), samples.rend(), isAudible);
    return {secondsOf(std::max<std::ptrdiff_t>(first - trimFadeSamples, 0)),
            secondsOf(std::min(last + trimFadeSamples, std::ssize(samples)))};
}

std::vector<float> trimmedTo(std::span<const float> samples, TimeSpan kept) {
    const double length = secondsOf(std::ssize(samples));
    const auto indexOf = [&](double seconds) { return std::lround(std::clamp(seconds, 0.0, length) * effectRate); };
    const std::ptrdiff_t first = indexOf(kept.start);
    const std::ptrdiff_t last = indexOf(kept.end);
    if (first >= last && !samples.empty()) {
        throw Error(fmt::format("the trim leaves nothing of the sound, which lasts {:.2f} seconds", length));
    }
    std::vector<float> result(samples.begin() + first, samples.begin() + last);
    const std::ptrdiff_t fade = std::min(trimFadeSamples, std::ssize(result) / 2);
    for (std::ptrdiff_t i = 0; i < fade; ++i) {
        const float gain = static_cast<float>(i + 1) / static_cast<float>(fade + 1);
        result.begin()[i] *= first > 0 ? gain : 1;
        result.rbegin()[i] *= last < std::ssize(samples) ? gain : 1;
    }
    return result;
}

double loudnessOf(std::span<const float> samples) {
    const std::size_t window = std::min<std::size_t>(effectRate / 10, samples.size());
    double sum = 0;
    double squares = 0;
    double loudest = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double entering = samples[i];
        const double leaving = i >= window ? samples[i - window] : 0;
        sum += entering - leaving;
        squares += entering * entering - leaving * leaving;
        if (i + 1 >= window) {
            // A constant offset is not heard.
            const auto count = static_cast<double>(window);
            loudest = std::max(loudest, (squares - sum * sum / count) / count);
        }
    }
    return std::sqrt(loudest);
}

double headroomOf(std::span<const float> samples) {
    const double peak = peakOf(samples);
    return peak > 0 ? std::max(1.0, 127 / (128 * peak)) : 1;
}

} // namespace raptor
