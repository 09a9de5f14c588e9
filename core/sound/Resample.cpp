#include "core/sound/Resample.h"

#include "core/base/Error.h"

#include <fmt/format.h>
#include <soxr.h>

#include <cstdint>

namespace raptor {

std::size_t resampledCount(std::size_t count, int fromRate, int toRate) {
    if (fromRate <= 0 || toRate <= 0) {
        throw Error(fmt::format("sound cannot be converted from {} Hz to {} Hz", fromRate, toRate));
    }
    return static_cast<std::size_t>((std::uint64_t{count} * toRate + fromRate / 2) / fromRate);
}

std::vector<float> resample(std::span<const float> samples, int fromRate, int toRate) {
    if (fromRate == toRate) {
        return {samples.begin(), samples.end()};
    }
    std::vector<float> result(resampledCount(samples.size(), fromRate, toRate));
    if (result.empty()) {
        return result;
    }
    // The defaults are 32-bit floats, high quality and one thread.
    std::size_t written = 0;
    if (const soxr_error_t error = soxr_oneshot(fromRate, toRate, 1, samples.data(), samples.size(), nullptr,
                                                result.data(), result.size(), &written, nullptr, nullptr, nullptr)) {
        throw Error(fmt::format("sound cannot be converted from {} Hz to {} Hz: {}", fromRate, toRate, error));
    }
    return result;
}

} // namespace raptor
