#include "core/pilot/SteadyFigures.h"

#include "core/pilot/Comparisons.h"

#include <cmath>

namespace raptor {

namespace {

/// The standard error of each stretch's mean.
std::array<double, stretchCount> noiseOfCurve(const Rating& rating) {
    const std::array<double, stretchCount> means = rating.curve();
    std::array<double, stretchCount> noise{};
    for (const Sortie& flight : rating.flights) {
        const std::array<double, stretchCount> one = Rating{rating.skill, {flight}}.curve();
        for (int stretch = 0; stretch < stretchCount; ++stretch) {
            noise[stretch] += (one[stretch] - means[stretch]) * (one[stretch] - means[stretch]);
        }
    }
    for (double& value : noise) {
        value = std::sqrt(value / std::max(1, rating.seeds() * (rating.seeds() - 1)));
    }
    return noise;
}

} // namespace

void SteadyFigures::update(const Rating& rating, bool isEdited) {
    // Of fifteen stretches, one would pass two standard errors by chance in every other rating.
    constexpr double standardErrors = 3;
    // A mean of few flights gives way to one of more.
    const bool isBetter = rating.seeds() > basis_.seeds();
    const bool hasChanged = basis_.seeds() > 0 && (isEdited || !isBetter) && isRealChange(basis_, rating);
    const std::array<double, stretchCount> curve = rating.curve();
    const std::array<double, stretchCount> noise = noiseOfCurve(rating);
    for (int stretch = 0; stretch < stretchCount; ++stretch) {
        const double bound = standardErrors * std::hypot(noise[stretch], curveNoise_[stretch]);
        if (isBetter || hasChanged || std::abs(curve[stretch] - curve_[stretch]) > bound) {
            curve_[stretch] = curve[stretch];
            curveNoise_[stretch] = noise[stretch];
        }
    }
    if (hasChanged) {
        earlierDanger_ = danger_;
    }
    if (isBetter || hasChanged) {
        danger_ = rating.danger();
        basis_.flights.clear();
        for (const Sortie& flight : rating.flights) {
            basis_.flights.push_back({.damage = flight.damage});
        }
    }
}

} // namespace raptor
