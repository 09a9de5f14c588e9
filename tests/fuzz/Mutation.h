#pragma once

#include "core/base/Bytes.h"

#include <random>

/// Changes that random bytes seldom hit on. Each leaves a file alone if it has no place for them.
namespace raptor::fuzz {

/// Overwrites a 16- or 32-bit word with a number at the edge of some range.
void plantEdgeWord(Bytes& file, std::minstd_rand& random);
/// The same for a number in digits, so that JSON and CSV stay well-formed.
void plantEdgeNumber(Bytes& text, std::minstd_rand& random);
/// Copies one line over another, or removes or repeats one.
void shuffleLine(Bytes& text, std::minstd_rand& random);

} // namespace raptor::fuzz
