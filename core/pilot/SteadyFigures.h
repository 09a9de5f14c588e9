#pragma once

#include "core/pilot/Rating.h"

namespace raptor {

/// The figures to show for a level as it is edited. Each stays as it is until it has moved by more than the noise.
class SteadyFigures {
public:
    /// `isEdited` is false if the rating only has more seeds than the one before.
    void update(const Rating& rating, bool isEdited);

    double danger() const { return danger_; }
    const std::array<double, stretchCount>& curve() const { return curve_; }
    /// The danger before the last edit that really changed it.
    std::optional<double> earlierDanger() const { return earlierDanger_; }

private:
    /// Of each flight only the damage, since a campaign's wounds take megabytes.
    Rating basis_;
    double danger_ = 0;
    std::array<double, stretchCount> curve_{};
    std::array<double, stretchCount> curveNoise_{};
    std::optional<double> earlierDanger_;
};

} // namespace raptor
