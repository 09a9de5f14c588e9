#pragma once

#include <span>
#include <vector>

namespace raptor {

/// How many samples `count` become, to the nearest.
std::size_t resampledCount(std::size_t count, int fromRate, int toRate);

/// Converts mono sound without aliasing or delay. At equal rates the samples stay as they are.
std::vector<float> resample(std::span<const float> samples, int fromRate, int toRate);

} // namespace raptor
