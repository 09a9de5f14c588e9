#pragma once

#include "widgets/document/RatingMonitor.h"

namespace raptor {

/// "Veteran: about as hard as wave 5. Can be won."
QString pacingHeadline(const RatingMonitor& ratings, const std::string& map, Difficulty difficulty);
/// The figures behind the headline, a line each.
QString pacingDetails(const LevelRating& entry);
/// The danger of ten rows, and the actors behind it.
QString describeStretch(const LevelRating& entry, Difficulty difficulty, int stretch);

/// The first few of the actors with these numbers.
ActorIds actorsNumbered(const LevelRating& entry, std::span<const int> numbers);
std::vector<int> numbersOf(std::span<const Culprit> culprits);

} // namespace raptor
