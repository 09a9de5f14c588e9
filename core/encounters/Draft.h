#pragma once

#include "core/encounters/Planner.h"

namespace raptor::encounters {

inline constexpr std::array tunedDifficulties{Difficulty::Rookie, Difficulty::Veteran, Difficulty::Elite};
/// A figure for each of them.
using Figures = std::array<double, 3>;

/// The regular pilot's danger from the actors of some rows. Over all rows it is Rating::danger().
double dangerOfRows(const Project& project, std::string_view map, Difficulty difficulty, int topRow, int bottomRow,
                    const Effort& effort);

/// A layout on its map, and how much of it each difficulty gets. It points to what it is given.
class Draft {
public:
    Draft(const Project& project, std::string_view map, const PopulateOptions& options, const Effort& effort,
          std::vector<Placement> placements, double firstDensity);

    /// Brings the dangers as near to `aims` as it can without bringing an error, and returns them. They mean nothing
    /// if the effort was cancelled.
    Figures tune(const Figures& aims, const std::function<void()>& onRating);
    /// Without its `dangers`.
    Population population() const;
    /// See Placement::density.
    double density() const { return dials_[2]; }

private:
    Project edited(const Level& level) const;
    /// Sets one of `dials_`, between two limits, and returns the danger there.
    double turnDial(std::size_t index, double aim, double least, double most, const std::function<void()>& onRating);
    /// Takes out one placement that has a part in a problem. False if none does.
    bool withdrawFaulty();

    const Project& project_;
    std::string_view map_;
    const PopulateOptions& options_;
    const Effort& effort_;
    std::vector<Placement> placements_;
    /// The share of Veteran's actors that Rookie has, the share of Elite's that Veteran has, and Elite's density. None
    /// of them bears on a harder difficulty, so they are set one by one, from the last.
    Figures dials_;
    /// The codes of the errors that the map had.
    std::set<std::string> oldErrors_;
};

} // namespace raptor::encounters
